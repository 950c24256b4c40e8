import type { AllowedValue } from './allowedValues';
import { every, isNull, keyword, type Parts } from './collectParts';

/** The JSON types that the parts agree on, or that their other keywords imply. */
export function typesOf(parts: Parts, values: AllowedValue[] | undefined): string[] {
  const [first, ...others] = every(parts, 'type').map((type) => [type].flat());
  const fits = (type: string, list: string[]): boolean =>
    list.includes(type) || (type === 'integer' && list.includes('number'));
  const declared =
    first &&
    [...new Set([first, ...others].flat())].filter((type) =>
      [first, ...others].every((list) => fits(type, list)),
    );
  const types = declared ?? implied(parts, values);
  const isNullable =
    keyword(parts, 'nullable') ||
    [...every(parts, 'oneOf'), ...every(parts, 'anyOf')].flat().some(isNull);
  return isNullable && types.length > 0 ? [...new Set([...types, 'null'])] : types;
}

function implied(parts: Parts, values: AllowedValue[] | undefined): string[] {
  const has = (...keys: string[]): boolean => keys.some((key) => keyword(parts, key) !== undefined);
  if (has('properties', 'additionalProperties', 'patternProperties')) return ['object'];
  if (has('items', 'prefixItems')) return ['array'];
  const typeOf = ({ value }: AllowedValue): string =>
    value === null
      ? 'null'
      : Array.isArray(value)
        ? 'array'
        : Number.isInteger(value) || typeof value === 'bigint'
          ? 'integer'
          : typeof value;
  return [...new Set(values?.map(typeOf))];
}
