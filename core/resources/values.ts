import { isObject, type JsonObject } from '../openapi/contract/json';
import type { Path } from './types';

/** Equal for `first_name`, `firstName` and `FirstName`. */
export const loose = (name: string): string =>
  name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') || name;

/** The one of `names` that is `name`, in any case or style. */
export function sameName(names: string[], name: string): string | undefined {
  if (names.includes(name)) return name;
  const wanted = loose(name);
  return names.find((one) => loose(one) === wanted);
}

export const own = <T>(map: Record<string, T> | undefined, key: string): T | undefined =>
  map && Object.hasOwn(map, key) ? map[key] : undefined;

export const isId = (value: unknown): value is string | number =>
  (typeof value === 'string' && value !== '') || typeof value === 'number';

export const plainIds = ['id', 'sid', 'gid', 'uuid', 'guid', 'uid'];

/** The key under which a reference to a record holds that record's id. */
export const idKeyOf = (reference: object): string | undefined =>
  plainIds.find((key) => Object.hasOwn(reference, key));

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (node, key) =>
      typeof node === 'object' && node ? own(node as JsonObject, String(key)) : undefined,
    value,
  );
}

/** The value in every item if the path leads through an array, and otherwise the one value. */
export function valuesAt(value: unknown, path: Path): unknown[] {
  const each = path.lastIndexOf(0);
  const items = each < 0 ? [value] : valueAt(value, path.slice(0, each));
  return (Array.isArray(items) ? items : [])
    .map((item) => valueAt(item, path.slice(each + 1)))
    .filter((one) => one !== undefined);
}

/** A copy with `value` at the path, or without that field if `value` is undefined. */
export function withValue<T>(whole: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  const old = valueAt(whole, [key]);
  if (value === undefined && old === undefined) return whole;
  const child = withValue(old, rest, value);
  if (typeof key === 'number') return [child] as T;
  const entries = Object.entries({ ...(isObject(whole) ? whole : {}), [key]: child });
  return Object.fromEntries(entries.filter(([, one]) => one !== undefined)) as T;
}

/** The inverse of `valuesAt`. */
export function withValues(whole: unknown, path: Path, values: unknown[]): unknown {
  const each = path.lastIndexOf(0);
  if (each < 0) return withValue(whole, path, values[0]);
  const first = valueAt(whole, path.slice(0, each + 1));
  const items = values.map((value) => withValue(first, path.slice(each + 1), value));
  return withValue(whole, path.slice(0, each), items);
}
