import { findTarget, pathOfRef } from '../contract/resolve';
import type {
  Contract,
  ExampleObject,
  Header,
  MediaType,
  Schema,
  SchemaObject,
} from '../contract/types';
import { refOf, type Visit } from './walk';

/** A value that a contract gives for a schema, and the path to where it is written. */
export interface StatedExample {
  /** How a sentence calls it. */
  label: string;
  value: unknown;
  schema: Schema;
  path: string[];
}

/** The examples that a schema, media type, parameter or header gives itself. */
export function examplesAt(contract: Contract, { node, kind, path }: Visit): StatedExample[] {
  const stated =
    kind.name === 'Schema'
      ? ofSchema(node as SchemaObject, path)
      : ['MediaType', 'Parameter', 'Header'].includes(kind.name)
        ? ofHolder(contract, node as MediaType & Header, path)
        : [];
  return stated.filter(({ value }) => value !== undefined);
}

function ofSchema(schema: SchemaObject, path: string[]): StatedExample[] {
  const label = 'The example';
  return [
    { label, schema, value: schema.example, path: [...path, 'example'] },
    ...(schema.examples ?? []).map((value, index) => ({
      label,
      schema,
      value,
      path: [...path, 'examples', String(index)],
    })),
    { label: 'The default', schema, value: schema.default, path: [...path, 'default'] },
  ];
}

function ofHolder(contract: Contract, holder: MediaType & Header, path: string[]): StatedExample[] {
  const stream = holder.itemSchema && { type: ['array', 'string'], items: holder.itemSchema };
  const schema = holder.schema ?? stream ?? Object.values(holder.content ?? {})[0]?.schema;
  if (schema === undefined) return [];

  const named = Object.entries(holder.examples ?? {}).map(([name, given]) => {
    let [example, at]: [unknown, string[]] = [given, [...path, 'examples', name]];
    for (let ref = refOf(example); ref; ref = refOf(example))
      [example, at] = [findTarget(contract.document, ref), pathOfRef(ref) ?? at];
    const data = example as ExampleObject;
    const key = data.dataValue === undefined ? 'value' : 'dataValue';
    return { label: `The example "${name}"`, schema, value: data[key], path: [...at, key] };
  });
  return [
    { label: 'The example', schema, value: holder.example, path: [...path, 'example'] },
    ...named,
  ];
}
