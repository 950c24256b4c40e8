import path from 'node:path';
import { isFile } from '../../core/files/tree';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { reportProblem } from '../../core/problems/collectProblems';
import { InputError } from '../../core/problems/InputError';
import { loadContracts } from '../../core/products/files/publishedContracts';
import { currentVersion } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import { slimContracts } from '../../core/simulator/contract/slimContracts';
import { Simulator, type SimulatorParts } from '../../core/simulator/Simulator';
import { loadSimulation, type Sources } from './bundle';

export const simulationFolder = 'simulation';

/** The portal's contracts and its simulation, which has been seen to start on them. */
export async function readSources(portal: Portal): Promise<Sources & SimulatorParts> {
  const published = await loadContracts(portal);
  const contracts = slimContracts(
    published
      .toSorted(
        (a, b) => Number(b.version === currentVersion) - Number(a.version === currentVersion),
      )
      .map(({ product, version, contract }) => ({ product: product.slug, version, contract })),
  );
  const simulationFile = path.join(portal.dir, simulationFolder, 'index.ts');
  if (!isFile(simulationFile)) return { contracts };
  try {
    const simulation = await loadSimulation(simulationFile);
    new Simulator({ contracts, simulation });
    return { contracts, simulationFile, simulation };
  } catch (error) {
    const { message } = error as Error;
    const cause = error instanceof InputError ? message : `simulation/ cannot start: ${message}`;
    reportProblem(`${cause}\nMend simulation/, or delete it to answer from examples alone.`);
    return { contracts };
  }
}

/** One contract alone, as in a preview. It answers from its examples. */
export async function readLoneContract(file: string, portal: Portal): Promise<Sources> {
  const contract = await loadSiteContract(file, portal);
  return { contracts: slimContracts([{ product: 'api', version: currentVersion, contract }]) };
}
