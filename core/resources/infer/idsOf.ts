import type { Entry } from '../../openapi/contract/listEntries';
import type { Contract } from '../../openapi/contract/types';
import { loose } from '../values';
import { findKinds } from './findKinds';
import type { Kind } from './Kind';
import type { Input } from './Operation';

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
  const kindOf = (input: Input): Kind | undefined => {
    if (input === member?.id) return member.role === 'create' ? undefined : own;
    if (input.in === 'path') {
      const index = operation.segments.findIndex(({ parameter }) => parameter === input.name);
      return made.find(({ name }) => name === nameAt(operation.segments.slice(0, index)));
    }
    return made.find((kind) => kind !== own && isNamedFor(input, kind));
  };
  return operation.inputs.flatMap((input): TakenId[] => {
    const { name, in: place, view } = input;
    const kind = view.isScalar ? kindOf(input) : undefined;
    const isCarried = place === 'path' || place === 'query' || place === 'body';
    return kind && isCarried ? [{ in: place, name, resource: kind.name }] : [];
  });
}

/** `customer_id`, or `customer` where its description or the noun itself leaves no doubt. */
function isNamedFor({ name, view, description }: Input, kind: Kind): boolean {
  const [noun] = kind.nouns;
  if (kind.segments.some(({ parameter }) => parameter)) return false;
  const isText = view.is('string') && !view.values;
  const isOwnValue = /^(email|domain|file|token|name|url|source|event|tag|label)$/.test(noun ?? '');
  const isId = !isOwnValue || /\b(ID|id|identifier)\b/.test(description);
  return loose(name) === `${noun}id` || (loose(name) === noun && isText && isId);
}
