import type { Contract } from '../../openapi/contract/types';
import type { Listing, Plan } from '../types';
import { findKinds } from './findKinds';
import { inferResources } from './inferResources';
import type { Operation } from './Operation';

/** What was inferred, and why each other operation answers from its examples, as lines of text. */
export function describeResources(contract: Contract): string[] {
  const { kinds, doubts } = findKinds(contract);
  const { operations, resources } = inferResources(contract);
  const label = ({ method, entry }: Operation): string => `${method} ${entry.name}`;
  const inferred = kinds.flatMap(({ name, members, isSingle }) => {
    const field = resources[name]?.id.field;
    const identity = isSingle ? 'one record' : field ? `id in "${field}"` : 'no id in the record';
    return [
      `${name} (${identity})`,
      ...members.map(({ operation, role }) => {
        const notes = notesOn(operations[operation.id]).join('; ');
        return `  ${role.padEnd(6)}  ${label(operation)}${notes && `  (${notes})`}`;
      }),
    ];
  });
  const rest = [...doubts].map(([operation, doubt]) => `  ${label(operation)}: ${doubt}.`);
  return [...inferred, ...(rest.length > 0 ? ['From examples', ...rest] : [])];
}

function notesOn({
  answer,
  idFrom,
  listing,
  upserts,
  replaces,
  sets,
  event,
}: Partial<Plan> = {}): string[] {
  const pointer = answer?.at.filter((key) => key !== 0).join('/');
  return [
    pointer && `record at /${pointer}`,
    idFrom?.[0] === 'body' && `id from "${idFrom.at(-1)}"`,
    ...(listing ? notesOnList(listing) : []),
    upserts && 'creates what is missing',
    replaces && 'replaces',
    sets && `sets ${Object.entries(sets).flat().join(' to ')}`,
    event && `fires ${event.name}`,
  ].flatMap((note) => note || []);
}

function notesOnList({ after, before, offset, page, size, filters }: Listing): string[] {
  const paging = [after, before, offset, page, size].flatMap((from) => from?.at(-1) ?? []);
  return [
    paging.length > 0 ? `pages by ${paging.join(', ')}` : '',
    filters.length > 0 ? `filters by ${filters.map(({ from }) => from.at(-1)).join(', ')}` : '',
  ];
}
