import type { Schema, SchemaObject } from '../../contract/types';
import { isNull } from '../collectParts';
import { matchesPattern } from '../matchesPattern';
import { hiddenBy, type Direction } from '../shape';
import type { SchemaGraph } from './SchemaGraph';

type Schemas = (Schema | undefined)[];

function collect(
  graph: SchemaGraph,
  schemas: Schemas,
  beside: (part: SchemaObject) => Schemas,
): SchemaObject[] {
  const parts = new Set<SchemaObject>();
  const visit = (schema: Schema | undefined): void => {
    if (typeof schema !== 'object' || parts.has(schema)) return;
    parts.add(schema);
    const ref = schema.$ref ?? schema.$dynamicRef;
    if (ref !== undefined) visit(graph.resolve(ref));
    schema.allOf?.forEach(visit);
    beside(schema).forEach(visit);
  };
  schemas.forEach(visit);
  return [...parts];
}

export const optionsOf = ({ anyOf = [], oneOf = [] }: SchemaObject): Schema[] => [
  ...anyOf,
  ...oneOf,
];

/** The schemas and all that they are composed of, which hold for every value but null. */
export const certainParts = (graph: SchemaGraph, schemas: Schemas): SchemaObject[] =>
  collect(graph, schemas, (part) => {
    const options = optionsOf(part).filter((option) => !isNull(option));
    return options.length === 1 ? options : [];
  });

/** The same, with every option and consequence that may hold. */
export const possibleParts = (graph: SchemaGraph, schemas: Schemas): SchemaObject[] =>
  collect(graph, schemas, (part) => [
    ...optionsOf(part),
    part.then,
    part.else,
    ...Object.values(part.dependentSchemas ?? {}),
  ]);

/** Whether a field with this schema does not travel in the direction. */
export function isHidden(graph: SchemaGraph, schema: Schema, direction: Direction): boolean {
  const mark = hiddenBy[direction];
  return mark ? certainParts(graph, [schema]).find((part) => mark in part)?.[mark] === true : false;
}

/** The schemas that the parts give to a field by its name, or by a pattern for names. */
export const namedSchemas = (parts: SchemaObject[], name: string): Schema[] =>
  parts.flatMap(({ properties = {}, patternProperties = {} }) => [
    ...(Object.hasOwn(properties, name) ? [properties[name] as Schema] : []),
    ...Object.entries(patternProperties).flatMap(([pattern, schema]) =>
      matchesPattern(pattern, name) ? [schema] : [],
    ),
  ]);

/** The schemas for the fields that the parts do not name. */
export const schemasOfOthers = (parts: SchemaObject[]): Schema[] =>
  parts.flatMap<Schema>((part) => part.additionalProperties ?? part.unevaluatedProperties ?? []);

export const itemSchemas = (parts: SchemaObject[], index: number): Schema[] =>
  parts.flatMap<Schema>(
    (part) => part.prefixItems?.[index] ?? part.items ?? part.unevaluatedItems ?? [],
  );
