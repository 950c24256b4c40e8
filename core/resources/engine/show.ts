import { isObject, type JsonObject } from '../../openapi/contract/json';
import type { Resource, Shape, Showing, StoredRecord } from '../types';
import { loose, own, sameName, valuesAt, withValues } from '../values';
import { meets } from './meets';

/** An example with these records in the place of its own. */
export function show(
  example: unknown,
  showing: Showing,
  resource: Resource,
  records: StoredRecord[],
): unknown {
  const { at, shape, idField } = showing;
  const { field = '' } = resource.id;
  const examples = valuesAt(example, at);
  // Nested values that nobody sent stay as each answer's own example has them.
  const flat = Object.entries(resource.example).filter(
    ([, one]) => !one || typeof one !== 'object',
  );
  const shown = records.map(({ id, fields, isSeed }) => {
    const typedId = own(fields, field) ?? id;
    if (!shape) return typeof examples[0] === 'number' ? Number(id) : String(typedId);
    const itself = examples.find((one) => isObject(one) && one[field] === typedId);
    const start = isSeed && itself ? [] : flat;
    const values = {
      ...Object.fromEntries(start),
      ...fields,
      ...(idField && { [idField]: typedId }),
    };
    const base = itself ?? examples[0];
    return layOver(base, values, shape) ?? base;
  });
  return withValues(example, at, shown);
}

/** As much of `value` as fits the shape, completed from `base`. Undefined if none of it fits. */
function layOver(base: unknown, value: unknown, shape: Shape): unknown {
  if (value === base) return base;
  if (shape.options) return layOverOption(base, value, shape.options);
  const laid = Array.isArray(value)
    ? layItems(base, value, shape)
    : isObject(value)
      ? layFields(isObject(base) ? base : {}, value, shape)
      : value;
  if (laid === undefined || meets(laid, shape.rule)) return laid;
  return otherSpellings(value, shape).find((one) => meets(one, shape.rule));
}

function layItems(base: unknown, values: unknown[], { items }: Shape): unknown[] | undefined {
  if (!items) return values;
  // An item borrows only what it must have, since the example's item is another thing.
  const [first] = Array.isArray(base) ? base : [];
  const needed = Object.entries(isObject(first) ? first : {}).filter(
    ([name]) => own(items.required, name) !== undefined,
  );
  const laid = values.map((value) => layOver(Object.fromEntries(needed), value, items));
  return laid.includes(undefined) ? undefined : laid;
}

function layFields(base: JsonObject, value: JsonObject, shape: Shape): JsonObject {
  const { fields, others, required = {} } = shape;
  if (!fields && !others) return value;
  const names = Object.keys(fields ?? {});
  const laid = new Map(Object.entries(fields ? base : {}));
  for (const [key, one] of Object.entries(value)) {
    const name = (others ? undefined : sameName(names, key)) ?? key;
    if (name !== key && Object.hasOwn(value, name)) continue;
    const inner = own(fields, name) ?? others;
    const fitted = inner ? layOver(laid.get(name), one, inner) : undefined;
    if (fitted !== undefined) laid.set(name, fitted);
    else if (one === null && inner && !Object.hasOwn(required, name)) laid.delete(name);
  }
  for (const [name, filler] of Object.entries(required)) {
    if (!laid.has(name)) laid.set(name, filler);
  }
  return Object.fromEntries(laid);
}

/** The option that takes most of the value, with only the part of `base` that belongs to it. */
function layOverOption(base: unknown, value: unknown, options: Shape[]): unknown {
  const ranked = isObject(value)
    ? options
        .map((option) => ({ option, score: scoreOf(value, option) }))
        .sort((a, b) => b.score - a.score)
        .map(({ option }) => option)
    : options.toSorted((a, b) => Number(meets(value, b.rule)) - Number(meets(value, a.rule)));
  for (const option of ranked) {
    const isOwnBase =
      !isObject(base) || options.every((one) => scoreOf(base, one) <= scoreOf(base, option));
    const laid = layOver(isOwnBase ? base : undefined, value, option);
    if (laid !== undefined) return laid;
  }
}

/** A field with one allowed value tells options apart, and so outweighs all the others. */
function scoreOf(value: JsonObject, { fields }: Shape): number {
  const scores = Object.entries(value).map(([name, one]): number => {
    const field = own(fields, name);
    if (!field) return 0;
    if (field.rule.enum?.length !== 1) return 1;
    return field.rule.enum[0] === one ? 100 : -100;
  });
  return scores.reduce((sum, score) => sum + score, 0);
}

/** Requests and answers often differ in whether a value is text, a number or a list of one. */
function otherSpellings(value: unknown, { rule, items }: Shape): unknown[] {
  if (typeof value === 'object') return [];
  const text = String(value);
  return [
    ...(rule.enum ?? []).filter((one) => loose(String(one)) === loose(text)),
    text,
    ...(/^-?\d+(\.\d+)?$/.test(text) ? [Number(text)] : []),
    ...(items && text && meets(value, items.rule) && !items.options ? [[value]] : []),
  ];
}
