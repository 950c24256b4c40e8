import { isObject, type JsonObject } from '../../contract/json';
import { findTarget } from '../../contract/resolve';
import { refOf } from '../walk';

const branches = ['oneOf', 'anyOf', 'not', 'if', 'then', 'else'];

function closure(
  document: object,
  schemas: unknown[],
  more: (schema: JsonObject) => unknown[],
): JsonObject[] {
  const found = new Set(schemas.filter(isObject));
  for (const schema of found) {
    const ref = refOf(schema);
    const next = [ref && findTarget(document, ref), schema.allOf, ...more(schema)].flat();
    next.filter(isObject).forEach((one) => found.add(one));
  }
  return [...found];
}

/** A schema and those that it extends. */
export const familyOf = (document: object, schema: unknown): JsonObject[] =>
  closure(document, [schema], () => []);

/** Every schema that may describe the same value as these: their bases, options and conditions. */
export const partsOf = (document: object, schemas: unknown[]): JsonObject[] =>
  closure(document, schemas, (schema) => [
    ...branches.map((key) => schema[key]),
    ...Object.values(schema.dependentSchemas ?? {}),
  ]);

export const fieldsOf = (schemas: JsonObject[]): [name: string, schema: unknown][] =>
  schemas.flatMap((schema) => Object.entries(schema.properties ?? {}));
