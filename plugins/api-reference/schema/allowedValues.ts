import type { Contract, Schema, SchemaObject } from '../contract/types';
import { collectParts, every, isNull, keyword, type Parts } from './collectParts';

export interface AllowedValue {
  value: unknown;
  description?: string;
}

/** The values that every part allows, from enum, const, or a choice between such lists. */
export function allowedValues(
  contract: Contract,
  parts: Parts,
  applied: ReadonlySet<SchemaObject> = new Set(),
): AllowedValue[] | undefined {
  const inside = (): Set<SchemaObject> => new Set([...applied, ...parts.all]);
  const lists: (AllowedValue[] | undefined)[] = parts.all.flatMap((part) => [
    part.enum?.map((value) => ({ value })),
    'const' in part ? [{ value: part.const }] : undefined,
    ...[part.oneOf, part.anyOf].map(
      (options) => options && valuesOfChoice(contract, options, inside()),
    ),
  ]);
  const [first, ...others] = lists.filter((list) => list !== undefined);
  const descriptions = new Map(every(parts, 'x-enumDescriptions').flatMap(Object.entries<string>));
  const isIn = (list: AllowedValue[], value: unknown): boolean =>
    list.some((other) => JSON.stringify(other.value) === JSON.stringify(value));
  return first
    ?.filter(({ value }) => others.every((list) => isIn(list, value)))
    .map(({ value, description }) => ({
      value,
      description: descriptions.get(String(value)) ?? description,
    }));
}

/** The union of a choice's values, or undefined unless every option is only a list of values. */
export function valuesOfChoice(
  contract: Contract,
  options: Schema[],
  applied: ReadonlySet<SchemaObject>,
): AllowedValue[] | undefined {
  const union: AllowedValue[] = [];
  for (const option of options.filter((schema) => !isNull(schema))) {
    const parts = collectParts(contract, [option], applied);
    const values = keyword(parts, 'properties')
      ? undefined
      : allowedValues(contract, parts, applied);
    if (!values) return undefined;
    const own =
      values.length === 1 ? (keyword(parts, 'description') ?? keyword(parts, 'title')) : undefined;
    union.push(
      ...values.map(({ value, description }) => ({ value, description: description ?? own })),
    );
  }
  return union.length > 0 ? union : undefined;
}
