import { stringifyJson } from '../contract/json';
import { resolve } from '../contract/resolve';
import type { Body, Contract, ExampleObject, Header, MediaType } from '../contract/types';
import { sampleOf } from '../schema/sampleOf';
import type { Direction } from '../schema/shape';
import { SchemaView } from './bodies/SchemaView';
import { kindOf } from './mediaTypes';
import { withoutPlaceholders } from './withoutPlaceholders';

export interface Example {
  /** Its key under `examples`, if it has one. */
  name?: string;
  summary?: string;
  description?: string;
  /** The value as the schema sees it. It is undefined if the contract gives `serialized` alone. */
  value: unknown;
  /** The value as it goes on the wire, where the contract spells that out. */
  serialized?: string;
}

export function isJson(mediaType: string): boolean {
  return kindOf(mediaType) === 'json';
}

/** The media type that samples use: JSON where the body offers it. */
export function preferredMedia(
  body: Body | undefined,
): [type: string, media: MediaType] | undefined {
  const all = Object.entries(body?.content ?? {});
  const named = all.filter(([type]) => !type.includes('*'));
  return named.find(([type]) => isJson(type)) ?? all.find(([type]) => isJson(type)) ?? all[0];
}

/** The media type of this name, or else the preferred one. */
export function chosenMedia(
  body: Body | undefined,
  name?: string,
): ReturnType<typeof preferredMedia> {
  return (
    Object.entries(body?.content ?? {}).find(([type]) => type === name) ?? preferredMedia(body)
  );
}

/** A parameter or header holds its schema itself, or in one media type. */
export function schemaHolder(parameter: Header): MediaType {
  return preferredMedia(parameter)?.[1] ?? parameter;
}

/** The contract's own examples, or else one made from the schema. */
export function listExamples(
  contract: Contract,
  holder: MediaType,
  direction: Direction,
): Example[] {
  const schema = (): SchemaView => SchemaView.ofMedia(contract, holder);
  return examplesIn(contract, holder, direction).map((example) =>
    stringifyJson(example.value).includes('"string"')
      ? { ...example, value: withoutPlaceholders(contract, example.value, schema) }
      : example,
  );
}

function examplesIn(contract: Contract, holder: MediaType, direction: Direction): Example[] {
  const named = Object.entries(holder.examples ?? {})
    .map(([name, example]) => toExample(name, resolve<ExampleObject>(contract, example)))
    .filter(({ value, serialized }) => value !== undefined || serialized !== undefined);
  if (named.length > 0) return named;
  if (holder.example !== undefined) return [{ value: holder.example }];

  const madeUp = (schema: MediaType['schema']): unknown => sampleOf(contract, schema, direction);
  const whole = holder.schema === undefined ? undefined : madeUp(holder.schema);
  const hasItems = Array.isArray(whole) && whole.length > 0;
  if (holder.itemSchema !== undefined && !hasItems) return [{ value: [madeUp(holder.itemSchema)] }];
  return whole === undefined ? [] : [{ value: whole }];
}

function toExample(name: string, example: ExampleObject): Example {
  const { summary, description, dataValue, value, serializedValue } = example;
  return {
    name,
    summary,
    description,
    value: dataValue === undefined ? value : dataValue,
    serialized: serializedValue,
  };
}
