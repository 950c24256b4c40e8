import { inferResources } from '../../resources/infer/inferResources';
import type { Plan } from '../../resources/types';
import { listEntries, type Entry } from '../contract/listEntries';
import type { Contract } from '../contract/types';
import { preferredMedia } from '../requests/listExamples';
import { kindOf } from '../requests/mediaTypes';

function isUpload(entry?: Entry): boolean {
  const [type] = preferredMedia(entry?.body) ?? [];
  return type !== undefined && !['json', 'form', 'xml'].includes(kindOf(type));
}

/**
 * What a newcomer runs first: the create and the read of the resource that most operations are
 * about, if possible one that needs no file. Without such a resource, it is the simplest request.
 */
export function firstRequests(contract: Contract): Entry[] {
  const { operations } = inferResources(contract);
  const entries = listEntries(contract, 'operation').filter(({ source }) => !source?.deprecated);
  const planOf = (entry: Entry): Plan | undefined => operations[entry.operationId ?? entry.anchor];
  const atTop = (role: Plan['role']): Entry[] =>
    entries.filter(
      (entry) =>
        planOf(entry)?.role === role &&
        planOf(entry)?.parents.length === 0 &&
        !planOf(entry)?.isFile,
    );
  const weightOf = (entry?: Entry): number =>
    Object.values(operations).filter((plan) =>
      [plan, ...plan.parents].some(({ resource }) => entry && resource === planOf(entry)?.resource),
    ).length;

  const [pair] = atTop('create')
    .flatMap((create) => {
      const read = atTop('read').find((one) => planOf(one)?.resource === planOf(create)?.resource);
      return read ? [[create, read]] : [];
    })
    .sort(
      ([a], [b]) =>
        Number(isUpload(a)) - Number(isUpload(b)) ||
        weightOf(b) - weightOf(a) ||
        (a?.name.length ?? 0) - (b?.name.length ?? 0),
    );
  const effortOf = ({ method, parameters }: Entry): number =>
    parameters.filter(({ required }) => required).length + (method === 'get' ? 0 : 100);
  return pair ?? entries.toSorted((a, b) => effortOf(a) - effortOf(b)).slice(0, 1);
}
