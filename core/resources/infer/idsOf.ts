import type { Entry } from '../../openapi/contract/listEntries';
import type { Contract } from '../../openapi/contract/types';
import { loose } from '../values';
import { findKinds } from './findKinds';

export interface TakenId {
  in: 'path' | 'query' | 'body';
  /** A parameter, or a field at the top of the body. */
  name: string;
  /** As the store names it. */
  resource: string;
}

/** The places of a request that take the id of a record which some operation creates. */
export function idsTakenBy(contract: Contract, entry: Entry): TakenId[] {
  const { operations, kinds, nameAt } = findKinds(contract);
  const operation = operations.find((one) => one.entry.anchor === entry.anchor);
  if (!operation) return [];
  const made = kinds.filter((kind) => !kind.isSingle && kind.has('create', 'update', 'copy'));
  const own = made.find(({ members }) => members.some((one) => one.operation === operation));
  const member = own?.members.find((one) => one.operation === operation);
  return operation.inputs.flatMap((input): TakenId[] => {
    const { name, in: place, view } = input;
    if ((place !== 'path' && place !== 'query' && place !== 'body') || !view.isScalar) return [];
    const index = operation.segments.findIndex(({ parameter }) => parameter === name);
    const isNamedFor = (noun = ''): boolean =>
      loose(name) === `${noun}id` || (loose(name) === noun && view.is('string') && !view.values);
    const kind =
      input === member?.id
        ? member.role === 'create'
          ? undefined
          : own
        : place === 'path'
          ? made.find((one) => one.name === nameAt(operation.segments.slice(0, index)))
          : made
              .filter((one) => one !== own && !one.name.includes('/') && isNamedFor(one.nouns[0]))
              .find(
                (one) =>
                  loose(name).endsWith('id') ||
                  !/email|domain|file|token|name|url|source/.test(loose(name)),
              );
    return kind ? [{ in: place, name, resource: kind.name }] : [];
  });
}
