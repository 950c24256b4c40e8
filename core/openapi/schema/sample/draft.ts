import type { Schema, SchemaObject } from '../../contract/types';
import { keyword, type Parts } from '../collectParts';
import type { Subject } from './subject';

/** Where in an example a value stands. */
export interface Place {
  /** The schemas of the objects and arrays around it. */
  ancestors: SchemaObject[][];
  /** How many of those are objects. */
  level: number;
  /** No object above has another field than the one that leads here. */
  isTop: boolean;
  subject: Subject;
  /** Only what is required is made, so that a schema which holds itself comes to an end. */
  isLean?: boolean;
}

/** One way to read a value's schemas, with every choice in them made. */
export interface Branch {
  parts: Parts;
  /** What the value must not match: each `not`, and the options that were passed over. */
  rivals: Schema[];
  /** The values that discriminators ask for, by field. */
  tags: Map<string, string>;
}

/** How the maker of an object or array gets the values inside it. */
export interface Inside {
  isLean: boolean;
  /** Which of an object's optional fields to show, beside this many required ones. */
  choose: (optional: [name: string, schemas: Schema[]][], required: number) => string[];
  /** Whether a map gets an entry even if it needs none. */
  fillsMaps: boolean;
  /** Values that fit, the most telling first. */
  fitting: (schemas: Schema[], field?: string) => Iterable<unknown>;
  /** The first of those, or else the nearest miss. */
  best: (schemas: Schema[], field?: string) => unknown;
  fits: (value: unknown, schemas: Schema[]) => boolean;
  partsOf: (schemas: Schema[]) => Parts;
  /** Whether the value would repeat one of those around it. */
  isRepeat: (schemas: Schema[]) => boolean;
  /** Whether a field does not travel in the example's direction. */
  isHidden: (schemas: Schema[]) => boolean;
}

/** An array stops growing at this many characters, whatever its schema asks for. */
export const longestExample = 100_000;

export function* take<Item>(items: Iterable<Item>, most: number): Generator<Item> {
  if (most <= 0) return;
  let count = 0;
  for (const item of items) {
    yield item;
    if (++count >= most) return;
  }
}

/** The examples and the default. "string" is what some generators write where there is none. */
export function statedIn(parts: Parts): unknown[] {
  const examples = parts.all
    .toReversed()
    .flatMap((part) => [part.example, ...(part.examples ?? [])])
    .filter((value) => value !== 'string');
  return [...examples, keyword(parts, 'default')].filter((value) => value !== undefined);
}

/** The range that every part allows for a count, such as `minItems` to `maxItems`. */
export function rangeOf({ all }: Parts, counted: string): [fewest: number, most: number] {
  const stated = (key: string): number[] =>
    all.flatMap((part) => (part[key] === undefined ? [] : Number(part[key])));
  return [Math.max(0, ...stated(`min${counted}`)), Math.min(...stated(`max${counted}`))];
}
