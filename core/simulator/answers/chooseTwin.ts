import type { SlimOperation } from '../contract/types';
import type { Route } from '../requests/findRoute';
import { readRequest } from './readRequest';

const placeholder = /\{([^}]*)\}/g;
const shapeOf = (path: string): string => path.replace(placeholder, '{}');

const knownTwins = new WeakMap<SlimOperation, SlimOperation[]>();

function twinsOf({ contract, operation }: Route): SlimOperation[] {
  const twins =
    knownTwins.get(operation) ??
    contract.operations.filter(
      ({ method, path }) =>
        method === operation.method && shapeOf(path) === shapeOf(operation.path),
    );
  knownTwins.set(operation, twins);
  return twins;
}

/**
 * Real contracts give one address several operations, as `/files/{id}` beside `/files/{name}`. This
 * is the one that was meant, or else the first that has the least against the request.
 */
export async function chooseTwin(
  route: Route,
  request: Request,
  complete?: (route: Route) => Promise<void>,
  meantId?: string,
): Promise<Route> {
  const { contract, operation } = route;
  const twins = twinsOf(route);
  const values = [...route.pathValues.values()];
  let best = { route, faults: Infinity };
  const meant = twins.find(({ id }) => id === meantId);
  const candidates = meant ? [meant] : [operation, ...twins.filter((one) => one !== operation)];
  for (const twin of candidates) {
    const names = [...twin.path.matchAll(placeholder)].map(([, name = '']) => name);
    const pathValues = new Map(names.map((name, index) => [name, values[index] ?? '']));
    const candidate = twin === operation ? route : { contract, operation: twin, pathValues };
    await complete?.(candidate);
    if (candidates.length === 1) return candidate;
    const { complaints, unknown, unreadable } = await readRequest(candidate, request.clone());
    const faults = (unreadable ? 1e6 : 0) + complaints.length * 1000 + unknown.length;
    if (faults < best.faults) best = { route: candidate, faults };
    if (faults === 0) break;
  }
  return best.route;
}
