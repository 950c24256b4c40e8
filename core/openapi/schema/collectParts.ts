import { lookUp } from '../contract/resolve';
import type { Contract, Schema, SchemaObject } from '../contract/types';

/** The schema objects that all apply to one value, the most specific last. */
export interface Parts {
  all: SchemaObject[];
  /** The name of the first schema that was reached by $ref. */
  name?: string;
  /** One of them is `false`: no value is allowed. */
  isNever: boolean;
  /** One of them was left out for being in `applied`. */
  isRepeat: boolean;
}

/** Flattens $ref and allOf. `applied` holds the parts that an enclosing choice has shown already. */
export function collectParts(
  contract: Contract,
  schemas: Schema[],
  applied: ReadonlySet<SchemaObject> = new Set(),
): Parts {
  const parts: Parts = { all: [], isNever: false, isRepeat: false };
  const seen = new Set<SchemaObject>();

  function visit(schema: Schema): void {
    if (schema === false) parts.isNever = true;
    if (typeof schema !== 'object' || seen.has(schema)) return;
    seen.add(schema);
    if (applied.has(schema)) {
      parts.isRepeat = true;
      return;
    }
    const ref = schema.$ref ?? schema.$dynamicRef;
    if (ref !== undefined) {
      parts.name ??= ref.split(/[/#]/).pop();
      visit(lookUp(contract, ref) as Schema);
    }
    schema.allOf?.forEach(visit);
    // "This or null" is how 3.1 writes a nullable $ref: no choice worth showing.
    for (const options of [schema.oneOf, schema.anyOf]) {
      const real = options?.filter((option) => !isNull(option)) ?? [];
      if (real.length === 1) real.forEach(visit);
    }
    parts.all.push(schema);
  }

  schemas.forEach(visit);
  return parts;
}

export function isNull(schema: Schema): boolean {
  return typeof schema === 'object' && schema.type === 'null';
}

/** A keyword's value in the most specific part that has it. */
export function keyword<Key extends keyof SchemaObject>(parts: Parts, key: Key): SchemaObject[Key] {
  return parts.all.findLast((part) => part[key] !== undefined)?.[key] as SchemaObject[Key];
}

/** A keyword's values in every part that has it. */
export function every<Key extends keyof SchemaObject>(
  parts: Parts,
  key: Key,
): NonNullable<SchemaObject[Key]>[] {
  // This is the build's hottest function, and flatMap is several times slower.
  const values: NonNullable<SchemaObject[Key]>[] = [];
  for (const part of parts.all) {
    const value = part[key];
    if (value != null) values.push(value);
  }
  return values;
}
