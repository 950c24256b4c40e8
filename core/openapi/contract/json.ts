import { isInteger, parse, stringify } from 'lossless-json';

/** A number from its digits: a bigint if it is an integer that a number would round. */
export function exactNumber(digits: string): number | bigint {
  const number = Number(digits);
  return isInteger(digits) && !Number.isSafeInteger(number) ? BigInt(digits) : number;
}

/** As JSON.parse, but an integer beyond 2^53 becomes a bigint. */
export function parseJson(text: string): unknown {
  // The built-in parser is faster and words the errors, and 2^53 has 16 digits.
  const rounded: unknown = JSON.parse(text);
  if (!/\d{16}/.test(text)) return rounded;
  return parse(text, null, {
    parseNumber: exactNumber,
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

/** As JSON.stringify, but a bigint is written with all its digits, and undefined as null. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent) ?? 'null';
  } catch {
    return stringify(value, null, indent) ?? 'null';
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const isNumeric = (value: unknown): value is number | bigint =>
  typeof value === 'number' || typeof value === 'bigint';

/** A deep copy in which each value, innermost first, is replaced by what `change` gives for it. */
export function mapJson(
  value: unknown,
  change: (value: unknown, key: string) => unknown,
  key = '',
): unknown {
  const copy = Array.isArray(value)
    ? value.map((item, index) => mapJson(item, change, String(index)))
    : isObject(value)
      ? Object.fromEntries(Object.entries(value).map(([k, v]) => [k, mapJson(v, change, k)]))
      : value;
  return change(copy, key);
}

export type JsonObject = Record<string, unknown>;

/** Every object and array in a value, itself included, each once. */
export function objectsIn(value: unknown): Set<JsonObject> {
  const found = new Set<JsonObject>();
  const add = (node: unknown): void => {
    if (typeof node === 'object' && node !== null) found.add(node as JsonObject);
  };
  add(value);
  for (const node of found) Object.values(node).forEach(add);
  return found;
}
