import type { JsonObject } from '../../openapi/contract/json';
import type { SchemaObject } from '../../openapi/contract/types';
import { every } from '../../openapi/schema/collectParts';
import type { Shape } from '../types';
import { distinctOptions, View } from './View';

const limits = `format pattern minLength maxLength minimum maximum multipleOf minItems maxItems
  uniqueItems`.split(/\s+/);
const deepest = { guided: 30, free: 2, filled: 6 };
const nullSchema = { type: 'null' };

/** The keywords that judge a value apart from its fields and items. */
export function ruleOf(view: View): SchemaObject {
  const type = view.declaredTypes;
  const { values } = view;
  const rule: SchemaObject = {
    ...(type.length > 0 && { type }),
    ...(values && { enum: type.includes('null') ? [...new Set([...values, null])] : values }),
  };
  for (const name of limits) if (view.keyword(name) !== undefined) rule[name] = view.keyword(name);
  for (const [name, bound] of Object.entries({
    exclusiveMinimum: 'minimum',
    exclusiveMaximum: 'maximum',
  })) {
    const value = view.keyword(name);
    if (value !== undefined && value !== false) rule[name] = value === true ? rule[bound] : value;
  }
  return plainJson(rule);
}

/** A copy that JSON can hold, in which an integer beyond 2^53 is rounded. */
export const plainJson = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value, (_key, one) => (typeof one === 'bigint' ? Number(one) : one)));

/**
 * The shapes of one resource's answers, each once. It opens a schema only where a guide reaches it:
 * a value that a request sends, or that an example states. That keeps the table small, however the
 * contract's schemas refer to one another.
 */
export class Shapes {
  readonly all: Shape[] = [];
  private readonly places = new Map<string, number>();
  private readonly followed = new Set<string>();
  private readonly opened = new Set<number>();

  constructor(private readonly guides: View[]) {}

  /** The place in `all` of a record's shape. */
  add(record: View): number {
    // The first guide leads nowhere, and so opens the record alone.
    for (const guide of [new View(record.contract, [nullSchema]), ...this.guides])
      this.follow(record, guide, 0);
    return this.placeOf(record);
  }

  private placeOf(view: View): number {
    const { options, items } = view;
    const isPlain = options.length === 0 && !view.is('object', 'array');
    const key = isPlain ? JSON.stringify(ruleOf(view)) : view.identity;
    const known = this.places.get(key);
    if (known !== undefined) return known;
    const shape: Shape = { rule: options.length > 0 ? {} : ruleOf(view) };
    const place = this.all.push(shape) - 1;
    this.places.set(key, place);
    if (options.length > 0) {
      const nothing =
        view.keyword('nullable') || view.is('null') ? [new View(view.contract, [nullSchema])] : [];
      shape.options = [...distinctOptions(view), ...nothing].map((option) => this.placeOf(option));
    } else if (items && view.is('array')) shape.items = this.placeOf(items);
    return place;
  }

  private follow(view: View, guide: View, depth: number): void {
    if (!view.is('object', 'array')) return;
    const isFree = guide.fields.size === 0 && !guide.items && !guide.is('null');
    const isEmpty = depth > 0 && guide.types.length > 0 && !guide.is('object', 'array');
    const pair = `${view.identity} ${guide.identity}`;
    if (isEmpty || depth > (isFree ? deepest.free : deepest.guided) || this.followed.has(pair))
      return;
    this.followed.add(pair);
    const { options, items } = view;
    if (options.length > 0) return options.forEach((option) => this.follow(option, guide, depth));
    if (view.is('array')) return items && this.follow(items, guide.items ?? guide, depth + 1);
    this.open(view, depth);
    for (const [name, field] of view.fields) {
      const below = isFree ? guide : guide.field(name);
      if (below) this.follow(field, below, depth + 1);
    }
  }

  private open(view: View, depth: number): void {
    const place = this.placeOf(view);
    if (this.opened.has(place)) return;
    this.opened.add(place);
    const isDeclared = every(view.parts, 'properties').length > 0 || depth === 0;
    const fields = [...(isDeclared ? view.fields : [])].map(([name, field]) => [
      name,
      !field.keyword('writeOnly') && this.placeOf(field),
    ]);
    const others = view.keyword('additionalProperties') ?? fields.length === 0;
    const required = fillersOf(view, 0);
    Object.assign(this.all[place] ?? {}, {
      fields: fields.length > 0 ? Object.fromEntries(fields) : undefined,
      others: others ? this.placeOf(new View(view.contract, [others])) : undefined,
      required: Object.keys(required).length > 0 ? required : undefined,
    });
  }
}

function fillersOf(view: View, depth: number): JsonObject {
  const fields = view.required.flatMap((name) => view.fields.get(name) ?? []);
  return Object.fromEntries(
    fields
      .filter((field) => !field.keyword('writeOnly'))
      .map((field) => [field.key, fillerOf(field, depth)]),
  );
}

/** The least value that fits. */
function fillerOf(view: View, depth: number): unknown {
  if (view.options[0]) return fillerOf(view.options[0], depth);
  if (view.is('null') && !view.values) return null;
  if (view.is('array') && !view.keyword('minItems')) return [];
  if (view.is('object')) return depth < deepest.filled ? fillersOf(view, depth + 1) : {};
  if (view.values) return view.values[0];
  return view.sample;
}
