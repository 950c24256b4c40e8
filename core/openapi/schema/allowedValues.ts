import { stringifyJson } from '../contract/json';
import type { Contract, Schema } from '../contract/types';
import { collectParts, every, isNull, keyword, type Parts } from './collectParts';

export interface AllowedValue {
  value: unknown;
  description?: string;
  /** What to do about it, from `x-enumAdvice`. Only a guide's table shows this. */
  advice?: string;
}

const keyOf = ({ value }: AllowedValue): string => stringifyJson(value);

/** The values that every part allows, from enum, const, or a choice between such lists. */
export function allowedValues(contract: Contract, parts: Parts): AllowedValue[] | undefined {
  const lists: (AllowedValue[] | undefined)[] = parts.all.flatMap((part) => [
    part.enum?.map((value) => ({ value })),
    'const' in part ? [{ value: part.const }] : undefined,
    ...[part.oneOf, part.anyOf].map((options) => options && valuesOfChoice(contract, options)),
  ]);
  const [first, ...others] = lists.filter((list) => list !== undefined);
  const otherKeys = others.map((list) => new Set(list.map(keyOf)));
  const descriptions = new Map(every(parts, 'x-enumDescriptions').flatMap(Object.entries<string>));
  const advices = new Map(every(parts, 'x-enumAdvice').flatMap(Object.entries<string>));
  return first
    ?.filter((one) => otherKeys.every((keys) => keys.has(keyOf(one))))
    .map(({ value, description, advice }) => ({
      value,
      advice: advices.get(String(value)) ?? advice,
      description: descriptions.get(String(value)) ?? description,
    }));
}

const unions = new WeakMap<Schema[], AllowedValue[] | undefined>();

/** The union of a choice's values, or undefined unless every option is only a list of values. */
export function valuesOfChoice(contract: Contract, options: Schema[]): AllowedValue[] | undefined {
  if (!unions.has(options)) {
    // Set first, so that a choice that leads back to itself ends here.
    unions.set(options, undefined);
    unions.set(options, unite(contract, options));
  }
  return unions.get(options);
}

function unite(contract: Contract, options: Schema[]): AllowedValue[] | undefined {
  const union = new Map<string, AllowedValue>();
  for (const option of options.filter((schema) => !isNull(schema))) {
    const parts = collectParts(contract, [option]);
    const values = keyword(parts, 'properties') ? undefined : allowedValues(contract, parts);
    if (!values) return undefined;
    const own =
      values.length === 1 ? (keyword(parts, 'description') ?? keyword(parts, 'title')) : undefined;
    for (const one of values)
      union.set(keyOf(one), { ...one, description: one.description ?? own });
  }
  return union.size > 0 ? [...union.values()] : undefined;
}
