import { resolve } from '../contract/resolve';
import type { Body, Contract, Header, WithExamples } from '../contract/types';
import { sampleOf } from '../schema/sampleOf';
import type { Direction } from '../schema/shape';
import { ShapeReader } from '../schema/ShapeReader';

export interface Example {
  /** Its key under `examples`, if it has one. */
  name?: string;
  value: unknown;
}

export function isJson(mediaType: string): boolean {
  return /[/+]json\b|^\*\/\*$/i.test(mediaType);
}

/** The media type that samples use: JSON where the body offers it. */
export function preferredMedia(
  body: Body | undefined,
): [type: string, media: WithExamples] | undefined {
  const all = Object.entries(body?.content ?? {});
  return all.find(([type]) => isJson(type)) ?? all[0];
}

/** A parameter or header holds its schema itself, or in one media type. */
export function schemaHolder(parameter: Header): WithExamples {
  return preferredMedia(parameter)?.[1] ?? parameter;
}

/** The contract's own examples, or else one made from the schema. */
export function listExamples(
  contract: Contract,
  holder: WithExamples,
  direction: Direction,
): Example[] {
  const named = Object.entries(holder.examples ?? {})
    .map(([name, example]) => ({
      name,
      value: resolve<{ value?: unknown }>(contract, example).value,
    }))
    .filter(({ value }) => value !== undefined);
  if (named.length > 0) return named;
  if (holder.example !== undefined) return [{ value: holder.example }];
  if (holder.schema === undefined) return [];
  return [{ value: sampleOf(new ShapeReader(contract).read(holder.schema, 'example', direction)) }];
}
