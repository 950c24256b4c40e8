import { isObject, type JsonObject } from '../../openapi/contract/json';
import type { Resource, Shape, Showing, StoredRecord } from '../types';
import { idKeyOf, loose, own, sameName, valueAt, valuesAt, withValue, withValues } from '../values';
import { meets } from './meets';

/** An example with these records in the place of its own. */
export function show(
  example: unknown,
  { at, shape, idField }: Showing,
  resource: Resource,
  records: StoredRecord[],
): unknown {
  const { field = '' } = resource.id;
  const examples = valuesAt(example, at);
  const fitter = new Fitter(resource.shapes);
  // Nested values that nobody sent stay as each answer's own example has them.
  const flat = Object.entries(resource.example).filter(
    ([, one]) => !one || typeof one !== 'object',
  );
  const shown = records.map(({ id, fields, isSeed }) => {
    const typedId = own(fields, field) ?? id;
    if (shape === undefined) return typeof examples[0] === 'number' ? Number(id) : String(typedId);
    const itself = examples.find(
      (one) => isObject(one) && (resource.isSingle || one[field] === typedId),
    );
    const base = itself ?? examples[0];
    const usual = flat.filter(
      ([name]) => base === undefined || valueAt(base, [name]) !== undefined,
    );
    const start = Object.fromEntries(isSeed && itself ? [] : usual);
    return (
      fitter.lay(base, { ...start, ...fields, ...(idField && { [idField]: typedId }) }, shape) ??
      base
    );
  });
  return withValues(example, at, shown);
}

class Fitter {
  constructor(private readonly shapes: Shape[]) {}

  /** As much of `value` as fits the shape, completed from `base`. Undefined if none of it fits. */
  lay(base: unknown, value: unknown, place: number): unknown {
    if (value === base) return base;
    const shape = this.at(place);
    if (shape.options) return this.layOption(base, value, shape.options);
    const laid = Array.isArray(value)
      ? this.layItems(base, value, shape)
      : isObject(value)
        ? this.layFields(isObject(base) ? base : {}, value, shape)
        : value;
    if (laid === undefined || meets(laid, shape.rule)) return laid;
    return this.otherSpellings(base, value, shape).find((one) => meets(one, shape.rule));
  }

  private at(place: number | false | undefined): Shape {
    return (typeof place === 'number' && this.shapes[place]) || { rule: {} };
  }

  private layItems(base: unknown, values: unknown[], { items }: Shape): unknown[] | undefined {
    if (items === undefined) return values;
    // An item borrows only what it must have, since the example's item is another thing.
    const [first] = Array.isArray(base) ? base : [];
    const needed = Object.entries(isObject(first) ? first : {}).filter(
      ([name]) => own(this.at(items).required, name) !== undefined,
    );
    const laid = values.map((value) =>
      this.lay(isObject(value) ? Object.fromEntries(needed) : first, value, items),
    );
    return laid.includes(undefined) ? undefined : laid;
  }

  private layFields(base: JsonObject, value: JsonObject, shape: Shape): JsonObject {
    const { fields, others, required = {} } = shape;
    if (!fields && others === undefined) return { ...base, ...value };
    const names = Object.keys(fields ?? {});
    const laid = new Map(Object.entries(fields ? base : {}));
    for (const [key, one] of Object.entries(value)) {
      const name = sameName(names, key) ?? key;
      const inner = own(fields, name) ?? others;
      if (typeof inner !== 'number' || (name !== key && Object.hasOwn(value, name))) continue;
      const fitted = this.lay(laid.get(name), one, inner);
      if (fitted !== undefined) laid.set(name, fitted);
      else if (one === null && !Object.hasOwn(required, name)) laid.delete(name);
    }
    for (const [name, filler] of Object.entries(required)) {
      if (!laid.has(name)) laid.set(name, filler);
    }
    return Object.fromEntries(laid);
  }

  /** The option that takes most of the value. `base` helps only if it is of that option too. */
  private layOption(base: unknown, value: unknown, options: number[]): unknown {
    const ranked = options.toSorted((a, b) => this.scoreOf(value, b) - this.scoreOf(value, a));
    const best = Math.max(...options.map((option) => this.scoreOf(base, option)));
    for (const option of ranked) {
      const laid = this.lay(this.scoreOf(base, option) === best ? base : undefined, value, option);
      if (laid !== undefined) return laid;
    }
  }

  /** A field with one allowed value tells options apart, and so outweighs all the others. */
  private scoreOf(value: unknown, place: number): number {
    const { fields, rule, options } = this.at(place);
    if (options) return Math.max(...options.map((option) => this.scoreOf(value, option)));
    if (!isObject(value)) return Number(meets(value, rule));
    const scores = Object.entries(value).map(([name, one]): number => {
      const field = own(fields, name);
      const values = this.at(field).rule.enum;
      if (values?.length === 1) return values[0] === one ? 100 : -100;
      return Number(field !== undefined);
    });
    return scores.reduce((sum, score) => sum + score, 0);
  }

  /** A request's value may be answered as text, a number, a list of one or a reference. */
  private otherSpellings(base: unknown, value: unknown, { rule, items }: Shape): unknown[] {
    if (typeof value === 'object') return [];
    const text = String(value);
    const item = items === undefined || text === '' ? undefined : this.lay(undefined, value, items);
    const keys = isObject(base) && text !== '' ? [idKeyOf(base) ?? 'id', 'name'] : [];
    const key = keys.find((one) => typeof valueAt(base, [one]) === typeof value);
    return [
      ...(rule.enum ?? []).filter((one) => loose(String(one)) === loose(text)),
      text,
      ...(/^-?\d+(\.\d+)?$/.test(text) ? [Number(text)] : []),
      ...(item === undefined ? [] : [[item]]),
      ...(key ? [withValue(base, [key], value)] : []),
    ];
  }
}
