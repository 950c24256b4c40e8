import type { Portal } from '../../settings/portal';
import { checkSamples, type Findings } from './checkSamples';
import { checkWorkflows } from './checkWorkflows';
import { readSources, type Sources } from './readSources';

/** Runs a portal's samples and workflows against its simulator, with no browser and no build. */
export async function checkSimulator(portal: Portal, given?: Sources): Promise<Findings> {
  const sources = given ?? (await readSources(portal));
  const { errors, warnings } = await checkSamples(sources);
  const steps = portal.isPreview ? [] : await checkWorkflows(portal, sources);
  return { errors, warnings: [...warnings, ...steps] };
}
