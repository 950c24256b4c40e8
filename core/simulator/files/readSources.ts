import { createRequire } from 'node:module';
import path from 'node:path';
import { bundle } from '../../files/bundle';
import { isFile } from '../../files/tree';
import { listEntries } from '../../openapi/contract/listEntries';
import type { Contract } from '../../openapi/contract/types';
import { reportProblem } from '../../problems/collectProblems';
import { InputError } from '../../problems/InputError';
import { didYouMean } from '../../problems/nearest';
import { loadContracts } from '../../products/files/publishedContracts';
import { currentVersion } from '../../products/scope';
import type { Portal } from '../../settings/portal';
import { controlsFor, slimContracts, type ContractToSimulate } from '../contract/slimContracts';
import { controlsProduct } from '../contract/types';
import { controlsContract } from '../controls/controlsContract';
import type { Simulation } from '../simulation';
import { Simulator, type SimulatorParts } from '../Simulator';

export const simulationFolder = 'simulation';

export interface Sources extends SimulatorParts {
  /** What `contracts` was made from. */
  whole: ContractToSimulate[];
  /** The owner's simulation/index.ts, if there is one, and all its code. */
  simulationFile?: string;
  simulationCode?: string;
}

/** The current versions first. `isPublic` leaves out what only unlisted pages show. */
export async function contractsToSimulate(
  portal: Portal,
  isPublic = false,
): Promise<ContractToSimulate[]> {
  return (await loadContracts(portal))
    .toSorted((a, b) => Number(b.version === currentVersion) - Number(a.version === currentVersion))
    .map(({ product, version, contract, withUnlisted }) => ({
      product: product.slug,
      version,
      contract: isPublic ? contract : withUnlisted,
    }));
}

/** The portal's contracts and its simulation, which has been seen to start on them. */
export async function readSources(portal: Portal): Promise<Sources> {
  const whole = await contractsToSimulate(portal);
  try {
    const loaded = await loadSimulation(portal);
    const sources = { whole, contracts: slimContracts(whole, loaded.simulation), ...loaded };
    checkHandlers(whole, loaded.simulation);
    new Simulator(sources);
    return sources;
  } catch (error) {
    const contracts = slimContracts(whole);
    const { message } = error as Error;
    const cause = error instanceof InputError ? message : `simulation/ cannot start: ${message}`;
    reportProblem(`${cause}\nMend simulation/, or delete it to answer from the contracts alone.`);
    return { whole, contracts };
  }
}

/** One contract with no portal around it. */
export function loneSources(contract: Contract): Sources {
  const whole = [{ product: 'api', version: currentVersion, contract }];
  return { whole, contracts: slimContracts(whole) };
}

/** The controls that this portal's simulator has. */
export async function controlsOf(portal: Portal): Promise<Contract> {
  const { simulation } = await loadSimulation(portal);
  return controlsFor(await contractsToSimulate(portal, true), simulation);
}

/** Reads the folder anew each time, which `require` would not do while the site is being edited. */
async function loadSimulation({ dir }: Portal): Promise<Omit<Sources, 'whole' | 'contracts'>> {
  const simulationFile = path.join(dir, simulationFolder, 'index.ts');
  if (!isFile(simulationFile)) return {};
  const entry = `export { simulation } from ${JSON.stringify(simulationFile)};`;
  const simulationCode = await bundle(entry, { format: 'cjs' });
  const loaded = { exports: {} as { simulation: Simulation } };
  new Function('module', 'require', simulationCode)(loaded, createRequire(simulationFile));
  return { simulationFile, simulationCode, simulation: loaded.exports.simulation };
}

export function checkHandlers(whole: ContractToSimulate[], simulation?: Simulation): void {
  const all = [...whole, { product: controlsProduct, contract: controlsContract }];
  const ids = all.flatMap(({ product, contract }) =>
    listEntries(contract, 'operation').flatMap(({ operationId, anchor }) => [
      operationId ?? anchor,
      `${product}:${operationId ?? anchor}`,
    ]),
  );
  const problems = Object.keys(simulation?.handlers ?? {})
    .filter((id) => !ids.includes(id))
    .map((id) => `simulation/ handles "${id}", which no contract has.${didYouMean(id, ids)}`);
  if (problems.length > 0) throw new InputError(problems.join('\n'));
}
