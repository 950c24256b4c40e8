import type { Schema, SchemaObject } from '../../openapi/contract/types';
import { possibleParts } from '../../openapi/schema/validation/parts';
import type { SchemaGraph } from '../../openapi/schema/validation/SchemaGraph';
import type { SlimContract } from './types';

const graphs = new WeakMap<object, SchemaGraph>();

export function slimGraphOf({ schemas }: Pick<SlimContract, 'schemas'>): SchemaGraph {
  const graph = graphs.get(schemas) ?? {
    resolve: (key) => (Object.hasOwn(schemas, key) ? schemas[key] : undefined),
  };
  graphs.set(schemas, graph);
  return graph;
}

/** A schema and all that it is composed of, alternatives included. */
export function schemaParts(contract: SlimContract, schema: Schema | undefined): SchemaObject[] {
  return possibleParts(slimGraphOf(contract), [schema]);
}

/** The entries of a keyword that holds a map, such as `properties`, from every part. */
export function mergedKeyword<T>(parts: SchemaObject[], keyword: string): Map<string, T> {
  return new Map(parts.flatMap((part) => Object.entries((part[keyword] ?? {}) as object)));
}
