import { isObject } from '../../openapi/contract/json';
import type { Figure, Input, Listing, Neighbour, StoreCall, StoredRecord } from '../types';
import { idKeyOf, isId, valueAt, withValue } from '../values';
import type { Collection } from './Collection';
import { Refused } from './Refused';

interface Page {
  records: StoredRecord[];
  start: number;
  end: number;
  size: number;
}

export interface Message {
  body: unknown;
  headers: Record<string, string>;
}

/** The page that a request asks for, and a function that writes its figures into an answer. */
export function pageOf(
  call: StoreCall,
  listing: Listing,
  collection: Collection,
  isInScope: (record: StoredRecord) => boolean,
): { records: StoredRecord[]; mark: (message: Message) => Message } {
  const ordered = listing.isNewestFirst ? collection.all.toReversed() : collection.all;
  const tests = listing.filters.map((filter) => testOf(call, filter, collection.resource.example));
  const records = ordered.filter(
    (record) => !record.isDeleted && isInScope(record) && tests.every((test) => test(record)),
  );
  const page = locate(call, listing, ordered, records);
  return {
    records: records.slice(page.start, page.end),
    mark: (message) => marked(message, call, listing, page),
  };
}

function testOf(
  call: StoreCall,
  { from, field }: Listing['filters'][number],
  example: unknown,
): (record: StoredRecord) => boolean {
  const wanted = valueAt(call, from);
  if (wanted == null || /^(all|any|)$/i.test(String(wanted))) return () => true;
  const [place, name] = from;
  const keys = [...call.url.searchParams.keys()];
  if (place === 'body' || keys.some((key) => key === name || key.startsWith(`${name}[`)))
    return ({ fields }) => matches(valueAt(fields, field) ?? valueAt(example, field), wanted);
  // A default such as `state=open` hides only what a request has put into another state.
  const isState = typeof wanted === 'boolean' || /stat(e|us)/i.test(String(name));
  return ({ fields, isSeed }) => !isState || isSeed || matches(valueAt(fields, field), wanted);
}

/** A value that is not known rules nothing out. */
export function matches(value: unknown, wanted: unknown): boolean {
  if (value === undefined) return true;
  if (Array.isArray(wanted)) return wanted.some((one) => matches(value, one));
  if (Array.isArray(value)) return value.some((one) => matches(one, wanted));
  if (!isObject(wanted)) {
    const text = String(isObject(value) ? value[idKeyOf(value) ?? ''] : value).toLowerCase();
    const asked = String(wanted).toLowerCase();
    return text === asked || asked.split(',').includes(text);
  }
  return Object.entries(wanted).every(([key, bound]) => {
    const [left, right] = [value, bound] as [number, number];
    const ranges = { gt: left > right, gte: left >= right, lt: left < right, lte: left <= right };
    return valueAt(ranges, [key]) ?? (!isObject(value) || matches(value[key], bound));
  });
}

function locate(
  call: StoreCall,
  listing: Listing,
  ordered: StoredRecord[],
  records: StoredRecord[],
): Page {
  const read = (from?: Input): unknown => from && valueAt(call, from);
  const count = (from?: Input): number => Math.max(0, Math.floor(Number(read(from))) || 0);
  const size = count(listing.size) || listing.defaultSize || Math.max(records.length, 1);
  /** How many of the listed records come before the one that a cursor names, or up to it. */
  const placeOf = (from: Input | undefined, beyond: number): number | undefined => {
    const cursor = read(from);
    if (!isId(cursor)) return undefined;
    const index = ordered.findLastIndex(({ id }) => id === String(cursor));
    if (index < 0 && (cursor === 0 || listing.exampleCursors.includes(cursor))) return undefined;
    if (index < 0)
      throw new Refused(400, 'bad-cursor', `The cursor ${cursor} is not of this list.`);
    const earlier = new Set(ordered.slice(0, index + beyond));
    return records.filter((record) => earlier.has(record)).length;
  };
  const before = placeOf(listing.before, 0);
  if (before !== undefined)
    return { records, start: Math.max(0, before - size), end: before, size };
  const pages = Math.max(0, count(listing.page) - (listing.firstPage ?? 1));
  const start = placeOf(listing.after, 1) ?? (count(listing.offset) || pages * size);
  return { records, start, end: start + size, size };
}

function marked(message: Message, call: StoreCall, listing: Listing, page: Page): Message {
  const figures = figuresOf(listing, page);
  const addressOf = (to: Neighbour): URL | undefined => {
    const step = stepTo(to, listing, page);
    if (!step) return undefined;
    const url = new URL(call.url);
    if (to === 'self') return url;
    for (const from of [listing.after, listing.before, listing.offset, listing.page]) {
      if (from) url.searchParams.delete(queryName(from));
    }
    if (step.from) url.searchParams.set(queryName(step.from), String(step.value));
    return url;
  };
  return listing.marks.reduce((so, mark) => {
    const write = (value: unknown): Message =>
      withValue(so, mark.path, mark.path[0] === 'headers' ? String(value ?? '') : value);
    if ('figure' in mark) {
      const figure = figures[mark.figure];
      return figure === undefined ? so : write(mark.isText ? String(figure) : figure);
    }
    if ('isLinkHeader' in mark) {
      const links = (['previous', 'next', 'first', 'last'] as const).flatMap((to) => {
        const url = addressOf(to);
        return url ? `<${url}>; rel="${to.replace('previous', 'prev')}"` : [];
      });
      return write(links.join(', '));
    }
    const url = addressOf(mark.to);
    const value = stepTo(mark.to, listing, page, mark.as === 'number')?.value;
    if (url && mark.as === 'url') return write(url.href);
    if (url && mark.as === 'path') return write(url.pathname + url.search);
    if (value === undefined) return withValue(so, mark.none.path, mark.none.value);
    return write(mark.as === 'number' ? Number(value) : String(value));
  }, message);
}

const queryName = ([, name, ...keys]: Input): string =>
  name + keys.map((key) => `[${key}]`).join('');

function figuresOf(listing: Listing, page: Page): Record<Figure, unknown> {
  const { records, start, end, size } = page;
  const shown = records.slice(start, end);
  return {
    total: records.length,
    pages: Math.ceil(records.length / size),
    count: shown.length,
    size,
    offset: start,
    page: Math.floor(start / size) + (listing.firstPage ?? 1),
    hasNext: end < records.length,
    hasPrevious: start > 0,
    isLast: end >= records.length,
    isFirst: start === 0,
    isEmpty: shown.length === 0,
    firstId: shown[0]?.id,
    lastId: shown.at(-1)?.id,
  };
}

/** The input and value that ask for a neighbouring page. Undefined if there is no such page. */
function stepTo(
  to: Neighbour,
  listing: Listing,
  { records, start, end, size }: Page,
  isNumber = false,
): { from?: Input; value?: string | number } | undefined {
  if ((to === 'next' && end >= records.length) || (to === 'previous' && start === 0)) return;
  const { after, before, offset, page, firstPage = 1 } = listing;
  const last = Math.max(0, Math.ceil(records.length / size) - 1) * size;
  const target = { next: end, previous: Math.max(0, start - size), first: 0, last, self: start }[
    to
  ];
  if (after && !(isNumber && (offset ?? page))) {
    if (to === 'previous' && before) return { from: before, value: records[start]?.id };
    return target > 0 ? { from: after, value: records[target - 1]?.id } : {};
  }
  if (offset) return { from: offset, value: target };
  if (page) return { from: page, value: Math.floor(target / size) + firstPage };
  return target === 0 ? {} : undefined;
}
