import { InputError } from '../../problems/InputError';
import { didYouMean } from '../../problems/nearest';
import { listEntries, type Entry } from './listEntries';
import type { Contract, Schema } from './types';

/** Picks by name, or fails with the nearest name. */
export function pick<T>(things: Map<string, T>, name: string, what: string, owner: string): T {
  const thing = things.get(name);
  if (thing !== undefined) return thing;
  throw new InputError(`${owner} has no ${what} "${name}".${didYouMean(name, things.keys())}`);
}

export function findOperation(contract: Contract, operationId: string): Entry {
  const byId = listEntries(contract, 'operation').map(
    (e) => [e.operationId ?? e.anchor, e] as const,
  );
  return pick(new Map(byId), operationId, 'operation', contract.name);
}

export function findEvent(contract: Contract, name: string): Entry {
  const byName = listEntries(contract, 'event').map((entry) => [entry.name, entry] as const);
  return pick(new Map(byName), name, 'event', contract.name);
}

export function findSchema(contract: Contract, name: string): Schema {
  const schemas = Object.entries(contract.document.components?.schemas ?? {});
  return pick(new Map(schemas), name, 'schema', contract.name);
}
