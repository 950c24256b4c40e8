import { isObject, type JsonObject } from '../openapi/contract/json';
import { findTarget } from '../openapi/contract/resolve';
import type { Contract } from '../openapi/contract/types';

const sameValue = ['allOf', 'anyOf', 'oneOf', 'then', 'else', 'items', 'prefixItems'];

/** The schemas that describe the same value, or its unnamed parts. */
function partsOf({ document }: Contract, schema: JsonObject): JsonObject[] {
  return [
    typeof schema.$ref === 'string' && findTarget(document, schema.$ref),
    schema.additionalProperties,
    ...Object.values(schema.patternProperties ?? {}),
    ...sameValue.flatMap((keyword) => schema[keyword]),
  ].filter(isObject);
}

/**
 * The names of the fields, at any depth, that a schema marks as a password or as `writeOnly`.
 * The whole value goes by `name`.
 */
export function declaredSecrets(contract: Contract, root: unknown, name: string): string[] {
  const secrets = new Set<string>();
  const opened = new Set<JsonObject>();
  const fields: [name: string, schema: unknown][] = [[name, root]];
  for (const [field, schema] of fields) {
    const parts = new Set([schema].filter(isObject));
    for (const part of parts) {
      if (part.format === 'password' || part.writeOnly === true) secrets.add(field);
      partsOf(contract, part).forEach((inner) => parts.add(inner));
      if (!opened.has(part)) fields.push(...Object.entries(part.properties ?? {}));
      opened.add(part);
    }
  }
  return [...secrets];
}
