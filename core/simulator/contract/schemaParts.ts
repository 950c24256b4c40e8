import type { Schema, SchemaObject } from '../../openapi/contract/types';
import type { SlimContract } from './types';

/** A schema and all that it is composed of, alternatives included. */
export function schemaParts(contract: SlimContract, schema: Schema | undefined): SchemaObject[] {
  const parts = new Set<SchemaObject>();
  const visit = (node: Schema | undefined): void => {
    if (typeof node !== 'object' || parts.has(node)) return;
    parts.add(node);
    if (node.$ref) visit(contract.schemas[node.$ref]);
    [node.allOf, node.anyOf, node.oneOf].flatMap((list) => list ?? []).forEach(visit);
  };
  visit(schema);
  return [...parts];
}

/** The entries of a keyword that holds a map, such as `properties`, from every part. */
export function mergedKeyword<T>(parts: SchemaObject[], keyword: string): Map<string, T> {
  return new Map(parts.flatMap((part) => Object.entries((part[keyword] ?? {}) as object)));
}
