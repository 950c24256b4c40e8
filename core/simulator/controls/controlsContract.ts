import { listEntries } from '../../openapi/contract/listEntries';
import type { Contract, OpenApiDocument } from '../../openapi/contract/types';
import { referencedParts } from '../../run/referencedParts';
import { copyJson } from '../contract/json';
import type { Simulation } from '../simulation';
import { builtInControls } from './builtInControls';
import document from './controls.json';

/** From the project root. A workflow names this file as a source. */
export const controlsFile = 'core/simulator/controls/controls.json';

/** The operations that only a simulator has. */
export const controlsContract: Contract = {
  name: 'the simulator',
  files: [],
  document: document as unknown as OpenApiDocument,
};

const aboutEvents = ['listSimulatorEvents', 'sendExampleEvent'];

/** The controls that do something, with samples that work. `event` is any of the contracts' events. */
export function usableControls(simulation?: Simulation, event?: string): Contract {
  const handled = Object.keys(simulation?.handlers ?? {}).map((name) => name.replace(/.*:/, ''));
  const ids = [...Object.keys(builtInControls), ...handled].filter(
    (id) => event !== undefined || !aboutEvents.includes(id),
  );
  const items = Object.entries(copyJson(document.paths)).flatMap(([path, item]) => {
    const kept = Object.entries(item).filter(
      ([key, one]) => key === 'parameters' || ids.includes(Object(one).operationId),
    );
    return kept.some(([key]) => key !== 'parameters') ? [[path, Object.fromEntries(kept)]] : [];
  });
  const paths = Object.fromEntries(items);
  const used = referencedParts(controlsContract, paths).components as Record<string, object>;
  const components = Object.entries(document.components).map(([kind, all]) => [
    kind,
    Object.fromEntries(Object.entries(all).filter(([name]) => name in (used[kind] ?? {}))),
  ]);
  const usable = {
    ...controlsContract.document,
    paths,
    components: Object.fromEntries(components),
  };
  const contract = { ...controlsContract, document: usable };
  addExamples(contract, {
    sendExampleEvent: { body: { name: event } },
    ...simulation?.controlExamples,
  });
  return contract;
}

function addExamples(contract: Contract, examples: Simulation['controlExamples'] = {}): void {
  for (const { operationId = '', parameters, body } of listEntries(contract, 'operation')) {
    const given = examples[operationId];
    for (const one of parameters) one.example ??= given?.parameters?.[one.name];
    for (const media of Object.values(body?.content ?? {})) media.example ??= given?.body;
  }
}
