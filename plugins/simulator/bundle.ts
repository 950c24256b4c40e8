import { readFileSync } from 'node:fs';
import { bundleCommand } from '../../core/files/bundle';
import { ownFile } from '../../core/files/ownFile';
import { hashOf } from '../../core/files/tree';
import { eventsName, sliceName } from '../../core/simulator/contract/completeFrom';
import { outlineOf, sliceOf, standsIn } from '../../core/simulator/contract/slices';
import type { SlimContract } from '../../core/simulator/contract/types';
import { signInOperation } from '../../core/simulator/controls/signIn';
import type { Sources } from '../../core/simulator/files/readSources';
import type { SiteFile } from '../../core/files/MadeFiles';

const quote = JSON.stringify;
const importOf = (file: string): string => quote(ownFile(file));

/** Code that defines `contracts` and `simulation`. JSON.parse reads data faster than a literal. */
function partsCode(contracts: SlimContract[], simulationFile?: string): string {
  const simulation = simulationFile
    ? `import { simulation } from ${quote(simulationFile)};`
    : 'const simulation = undefined;';
  // Most operations have the same errors, so each response is written once.
  const responses = new Map<string, number>();
  const placeOf = (text: string): number =>
    responses.get(text) ?? responses.set(text, responses.size).size - 1;
  const short = contracts.map((contract) => ({
    ...contract,
    operations: contract.operations.map((operation) => ({
      ...operation,
      responses: operation.responses.map((response) => placeOf(quote(response))),
    })),
  }));
  return `${simulation}
const contracts = JSON.parse(${quote(quote(short))});
const responses = JSON.parse(${quote(`[${[...responses.keys()].join()}]`)});
for (const operation of contracts.flatMap(({ operations }) => operations)) {
  operation.responses = operation.responses.map((place) => responses[place]);
}`;
}

/** The module that the page imports on demand, and the files that it fetches, one for each operation. */
export function browserParts(
  sources: Sources,
  baseUrl: string,
): { code: string; files: SiteFile[] } {
  const { contracts, simulation, simulationFile, simulationCode = '' } = sources;
  const stamp = hashOf(quote(contracts) + simulationCode);
  const folder = `assets/simulator/${stamp}`;
  const events = contracts.some((contract) => contract.events.length > 0);
  const abilities = {
    clock: simulation !== undefined,
    events,
    signIn: contracts.some(({ operations }) => operations.some(({ id }) => id === signInOperation)),
  };
  const handled = Object.keys(simulation?.handlers ?? {}).join(' ');
  const isNamed = (name: string): boolean =>
    standsIn(simulationCode, name) || standsIn(handled, name);
  const outlines = contracts.map((contract) => outlineOf(contract, isNamed));
  const code = `import { Simulator } from ${importOf('core/simulator/Simulator')};
import { completeFrom } from ${importOf('core/simulator/contract/completeFrom')};
${partsCode(outlines, simulationFile)}
const complete = completeFrom(contracts, ${quote(baseUrl + folder)});
export const stamp = ${quote(stamp)};
export const abilities = ${quote(abilities)};
export const createSimulator = (options) =>
  new Simulator(options?.contracts ? options : { contracts, simulation, complete, ...options });
`;
  const slices = contracts.flatMap((contract, at) =>
    contract.operations.map((operation, index): SiteFile => [
      sliceName(at, index),
      quote(sliceOf(contract, operation)),
    ]),
  );
  const all: SiteFile[] = [...slices, [eventsName, quote(contracts.map((one) => one.events))]];
  return { code, files: all.map(([name, text]) => [`/${folder}/${name}`, text]) };
}

/** The whole of simulator.mjs. */
export function standaloneFile(
  { contracts, simulationFile }: Pick<Sources, 'contracts' | 'simulationFile'>,
  siteOrigin?: string,
): Promise<string> {
  const code = `import { standalone } from ${importOf('plugins/simulator/server/standalone')};
${partsCode(contracts, simulationFile)}
const parts = { contracts, simulation, siteOrigin: ${quote(siteOrigin)} };
export const createSimulator = standalone(parts, import.meta.url);`;
  return bundleCommand(
    code,
    `A simulator of the APIs${siteOrigin ? ` at ${siteOrigin}` : ''}. It needs Node.js 20.19 or later. Import createSimulator, or run: node simulator.mjs --help`,
  );
}

export function standaloneTypes(): string {
  return readFileSync(ownFile('core/simulator/published.d.mts'), 'utf8');
}
