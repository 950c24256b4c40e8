import { readFileSync } from 'node:fs';
import path from 'node:path';
import { loadContract } from '../../core/openapi/files/loadContract';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { InputError } from '../../core/problems/InputError';
import { checkSiteConfig } from '../../core/settings/siteConfig';
import type { Files } from '../packaging/release';
import { describeApi } from './describeApi';
import { firstPages } from './firstPages';
import { firstSettings, siteFor } from './firstSettings';

/** The settings, pages and contracts of a portal for the API that these files describe. */
export async function adoptContracts(roots: string[]): Promise<Files> {
  const contracts = await Promise.all(roots.map((file) => loadContract(file)));
  const api = describeApi(contracts);
  if (!api.hasOperations && !api.hasEvents) {
    throw new InputError(
      `${contracts.map(({ name }) => name).join(', ')} at #/paths: there are no operations or webhooks to show.`,
    );
  }
  const sources = [...roots, ...contracts.flatMap(({ files }) => files)];
  const top = commonFolder(sources);
  const copyOf = (source: string): string =>
    path.posix.join('openapi', ...path.relative(top, source).split(path.sep));
  const site = siteFor(api, roots.map(copyOf));
  // A setting that a contract names and the new portal lacks is better reported before a build.
  const settings = checkSiteConfig(site);
  await loadSiteContract(
    roots.map((file) => ({ file, overlays: [] })),
    settings,
  );

  const pages = firstPages(api);
  return new Map<string, Buffer | string>([
    ...sources.map((source) => [copyOf(source), readFileSync(source)] as const),
    ...Object.entries(await firstSettings(api, site, pages)),
    ...pages.map(({ file, text }) => [file, text] as const),
  ]);
}

/** A contract's files refer to one another by relative paths, so they keep their arrangement. */
function commonFolder(files: string[]): string {
  let folder = path.dirname(files[0] ?? '');
  const isOutside = (file: string): boolean =>
    path.relative(folder, file).startsWith(`..${path.sep}`);
  while (files.some(isOutside)) folder = path.dirname(folder);
  return folder;
}
