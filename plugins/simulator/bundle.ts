import { createRequire } from 'node:module';
import path from 'node:path';
import { bundle, bundleCommand } from '../../core/files/bundle';
import type { SlimContract } from '../../core/simulator/contract/types';
import type { Simulation } from '../../core/simulator/simulation';

export interface Sources {
  contracts: SlimContract[];
  /** The owner's simulation/index.ts, if there is one. */
  simulationFile?: string;
}

const quote = JSON.stringify;

/** Code that defines `contracts` and `simulation`. JSON.parse reads data faster than a literal. */
function partsCode({ contracts, simulationFile }: Sources): string {
  const simulation = simulationFile
    ? `import { simulation } from ${quote(simulationFile)};`
    : 'const simulation = undefined;';
  return `${simulation}\nconst contracts = JSON.parse(${quote(quote(contracts))});`;
}

/** The module that the page imports on demand. */
export function browserModule(sources: Sources, stamp: string): string {
  return `import { Simulator } from ${quote(path.join(__dirname, '../../core/simulator/Simulator'))};
${partsCode(sources)}
export const stamp = ${quote(stamp)};
export const createSimulator = (options) => new Simulator({ contracts, simulation, ...options });
`;
}

/** The whole of simulator.mjs. */
export function standaloneFile(sources: Sources, siteOrigin: string): Promise<string> {
  const code = `import { runStandalone } from ${quote(path.join(__dirname, 'server/standalone'))};
${partsCode(sources)}
runStandalone({ contracts, simulation, siteOrigin: ${quote(siteOrigin)} });`;
  return bundleCommand(
    code,
    `A simulator of the APIs at ${siteOrigin}. It needs Node.js 20.19 or later: node simulator.mjs --help`,
  );
}

/** Reads the folder anew each time, which `require` would not do while the site is being edited. */
export async function loadSimulation(file: string): Promise<Simulation> {
  const code = await bundle(`export { simulation } from ${quote(file)};`, { format: 'cjs' });
  const loaded = { exports: {} as { simulation: Simulation } };
  new Function('module', 'require', code)(loaded, createRequire(file));
  return loaded.exports.simulation;
}
