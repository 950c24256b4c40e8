import type { SchemaObject } from '../../contract/types';
import { findFaults, type Expected, type Fault } from './findFaults';
import { unknownFields } from './unknownFields';

type Broken = [schema: SchemaObject, rule: string];

/** The rules to lift so that a value passes, as entries of `x-unenforced`. */
export function rulesBrokenBy(value: unknown, expected: Expected): Broken[] {
  function rulesOf({ origin, path, nearest }: Fault): Broken[] {
    if (nearest) return nearest.flatMap(rulesOf);
    if (!origin?.keyword) return [];
    const { schema, keyword } = origin;
    if (keyword === 'required') return [[schema, `required ${path.at(-1)}`]];
    if (/^(properties|(pattern|additional|unevaluated)Properties)$/.test(keyword))
      return [[schema, `field ${path.at(-1)}`]];
    if (keyword !== 'type') return [[schema, keyword]];
    const found = path.reduce((node, key) => (node as Record<string, unknown>)[key], value);
    return [[schema, `type ${typeOf(found)}`]];
  }
  const unlisted = unknownFields(value, expected).filter((one) => !one.isHidden);
  return [
    ...findFaults(value, expected).flatMap(rulesOf),
    ...unlisted.map(({ listedIn, name }): Broken => [listedIn[0] ?? {}, `field ${name}`]),
  ];
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value === 'bigint' ? 'integer' : typeof value;
}
