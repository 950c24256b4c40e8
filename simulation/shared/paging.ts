import { Refusal } from 'provider-docs/simulator';
import type { Call } from '../world';
import { day } from './dates';
import { stableId } from './ids';

export interface Paging {
  limit: number;
  cursor?: string;
}

export interface Page<T = object> {
  data: T[];
  nextCursor: string | null;
}

/** A cursor names the next item, so that items added or deleted meanwhile cause no gap or repeat. */
export function pageOf<T>(
  call: Call<Paging>,
  items: T[],
  keyOf: (item: T) => unknown,
  show: (item: T) => object,
): Page {
  const keys = items.map((item) => stableId(keyOf(item)).slice(0, 8));
  const start = startOf(call, keys);
  const end = start + call.parameters.limit;
  const fields = [keys[end - 1], keys[end], end, call.now + day].join('-');
  return {
    data: items.slice(start, end).map(show),
    nextCursor: end < items.length ? `${fields}-${sealOf(call, fields)}` : null,
  };
}

function startOf(call: Call<Paging>, keys: string[]): number {
  const { cursor, limit } = call.parameters;
  if (cursor === undefined) return 0;
  // The reference's own example stands for the second page of any list.
  if (cursor === call.operation.parameters.find(({ name }) => name === 'cursor')?.example) {
    return limit;
  }
  const [last = '', next = '', offset, expiresAt] = cursor.split('-');
  const fields = [last, next, offset, expiresAt].join('-');
  if (cursor !== `${fields}-${sealOf(call, fields)}` || Number(expiresAt) <= call.now) {
    throw new Refusal(
      400,
      'bad-cursor',
      'The cursor is unknown, has expired or is of another list.',
    );
  }
  if (keys.includes(next)) return keys.indexOf(next);
  return keys.includes(last) ? keys.indexOf(last) + 1 : Math.max(0, Number(offset) - 1);
}

function sealOf({ world, operation, parameters }: Call<Paging>, fields: string): string {
  const filters = { ...parameters, limit: undefined, cursor: undefined };
  return stableId(world.salt, operation.id, filters, fields).slice(0, 8);
}
