import type { JsonObject } from '../../openapi/contract/json';
import { Collection } from '../../resources/engine/Collection';
import { pageOf, type Message } from '../../resources/engine/pageOf';
import { Refused } from '../../resources/engine/Refused';
import type { Listing, StoreCall } from '../../resources/types';
import { own, valueAt, withValue, withValues } from '../../resources/values';
import { hashOf } from '../random';
import type { Paging } from '../simulation';
import { storeCallOf, type Asked } from './fromResources';
import { Refusal } from './Refusal';

/** A handler's own list, filtered and paged as the store's records would be. */
export function pageOfItems<Item extends object>(
  asked: Asked,
  items: Item[],
  { keyOf, cursorSeconds = Infinity }: Paging<Item> = {},
): Message {
  const { inferred } = asked.contract;
  const {
    listing,
    answer,
    resource: name = '',
  } = own(inferred.operations, asked.operation.id) ?? {};
  const resource = own(inferred.resources, name);
  if (!listing || !answer || !resource) {
    throw new Error(`"${asked.operation.id}" is not known as a list. Say so with x-simulator.`);
  }
  const keys = items.map((item) =>
    String(keyOf?.(item) ?? valueAt(item, [resource.id.field ?? ''])),
  );
  const given = storeCallOf(asked, {});
  const { ids, call } = handsOutCursors(listing)
    ? withCursors(given, listing, keys, asked.now + cursorSeconds * 1000)
    : { ids: keys, call: given };
  call.store[name] = items.map((item, index) => ({
    id: ids[index] ?? '',
    fields: item as JsonObject,
  }));
  const collection = new Collection(name, { ...resource, example: {} }, call);
  try {
    const page = pageOf(call, { ...listing, isNewestFirst: false }, collection, () => true);
    const shown = page.records.map(({ fields }) => fields);
    return page.mark({ body: withValues(call.example, answer.at, shown), headers: {} });
  } catch (error) {
    throw error instanceof Refused ? new Refusal(error.status, error.reason, error.message) : error;
  }
}

/** Otherwise a client pages by the ids that it sees. */
function handsOutCursors({ marks }: Listing): boolean {
  return (
    marks.some((mark) => 'to' in mark && mark.as === 'text') &&
    !marks.some((mark) => 'figure' in mark && /Id$/.test(mark.figure))
  );
}

const short = (value: unknown): string => hashOf(JSON.stringify([value])).toString(36);

/**
 * Gives each item a cursor for an id, and makes the call ask by those. No store keeps the place of
 * a deleted item here, so a cursor also names the next item and its own position.
 */
function withCursors(
  given: StoreCall,
  { size, after, before }: Listing,
  keys: string[],
  expiresAt: number,
): { ids: string[]; call: StoreCall } {
  const inputs = [after, before].filter((from) => from !== undefined);
  const { parameters, body } = [size ?? [], ...inputs].reduce(
    (rest, from) => (from.length > 0 ? withValue(rest, from, undefined) : rest),
    given,
  );
  const list = short([given.operationId, parameters, body]);
  const marks = keys.map(short);
  const ids = marks.map((mark, index) =>
    [list, mark, marks[index + 1], index, expiresAt].join('-'),
  );

  const call = inputs.reduce((so, from) => {
    const [itsList, mark = '', next = '', position, until] = String(valueAt(so, from)).split('-');
    if (itsList !== list) return so;
    if (!(Number(until) > so.now)) throw new Refusal(400, 'bad-cursor', 'The cursor has expired.');
    if (marks.includes(mark)) return withValue(so, from, ids[marks.indexOf(mark)]);
    const gap = marks.includes(next) ? marks.indexOf(next) : Math.min(Number(position), ids.length);
    return withValue(so, from, ids[from === after ? gap - 1 : gap]);
  }, given);
  return { ids, call };
}
