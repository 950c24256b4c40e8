import { listEntries, type Entry } from '../openapi/contract/listEntries';
import type { Contract } from '../openapi/contract/types';
import { inferResources } from './infer/inferResources';
import type { Plan } from './types';

/**
 * What a newcomer runs first: the create and the read of the resource that most operations are
 * about. Without such a resource, it is the simplest request.
 */
export function firstRequests(contract: Contract): Entry[] {
  const { operations } = inferResources(contract);
  const entries = listEntries(contract, 'operation').filter(({ source }) => !source?.deprecated);
  const planOf = (entry: Entry): Plan | undefined => operations[entry.operationId ?? entry.anchor];
  const atTop = (role: Plan['role']): Entry[] =>
    entries.filter((entry) => planOf(entry)?.role === role && planOf(entry)?.parents.length === 0);
  const weightOf = (entry?: Entry): number =>
    Object.values(operations).filter((plan) =>
      [plan, ...plan.parents].some(({ resource }) => entry && resource === planOf(entry)?.resource),
    ).length;

  const [pair] = atTop('create')
    .flatMap((create) => {
      const read = atTop('read').find((one) => planOf(one)?.resource === planOf(create)?.resource);
      return read ? [[create, read]] : [];
    })
    .sort(([a], [b]) => weightOf(b) - weightOf(a));
  const effortOf = ({ method, parameters }: Entry): number =>
    parameters.filter(({ required }) => required).length + (method === 'get' ? 0 : 100);
  return pair ?? entries.toSorted((a, b) => effortOf(a) - effortOf(b)).slice(0, 1);
}
