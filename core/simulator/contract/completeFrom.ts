import type { Route } from '../requests/findRoute';
import type { SlimContract, SlimOperation } from './types';

export interface Slice extends Pick<SlimContract, 'schemas' | 'inferred' | 'errorForms'> {
  operation: SlimOperation;
}

export const sliceName = (contract: number, operation: number): string =>
  `${contract}-${operation}.json`;

/** The examples of each contract's events. */
export const eventsName = 'events.json';

/** Gives the simulator's `complete`, which fills in the outlines from the files under `folder`. */
export function completeFrom(
  outlines: SlimContract[],
  folder: string,
): (route: Route) => Promise<void> {
  async function read<File>(name: string): Promise<File> {
    const failed = 'The simulator could not be loaded. Check your connection, or reload the page.';
    const response = await fetch(`${folder}/${name}`).catch(() => undefined);
    const file = response?.ok ? await response.json().catch(() => undefined) : undefined;
    if (!file) throw new Error(failed);
    return file;
  }

  return async ({ contract, operation }) => {
    if (!operation.isOutline) return;
    const name = sliceName(outlines.indexOf(contract), contract.operations.indexOf(operation));
    const slice = await read<Slice>(name);
    if (operation.id === 'sendExampleEvent') {
      const events = await read<SlimContract['events'][]>(eventsName);
      outlines.forEach((outline, index) => (outline.events = events[index] ?? []));
    }
    Object.assign(operation, slice.operation);
    Object.assign(contract.schemas, slice.schemas);
    Object.assign(contract.errorForms, slice.errorForms);
    for (const [kind, part] of Object.entries(slice.inferred)) {
      Object.assign(contract.inferred[kind as keyof Slice['inferred']], part);
    }
    operation.isOutline = false;
  };
}
