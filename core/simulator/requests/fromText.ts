import type { Schema } from '../../openapi/contract/types';
import { mergedKeyword, schemaParts } from '../contract/schemaParts';
import type { SlimContract } from '../contract/types';

export function typesOf(contract: SlimContract, schema: Schema | undefined): string[] {
  return schemaParts(contract, schema).flatMap(
    (part) => part.type ?? part.enum?.map((value) => typeof value) ?? [],
  );
}

export function fieldsOf(contract: SlimContract, schema: Schema | undefined): Map<string, Schema> {
  return mergedKeyword<Schema>(schemaParts(contract, schema), 'properties');
}

/** Gives text the type that its schema asks for. Text that cannot have it is left for the check. */
export function fromText(
  contract: SlimContract,
  schema: Schema | undefined,
  text: string,
): unknown {
  const types = typesOf(contract, schema);
  const isNumeric = types.includes('number') || types.includes('integer');
  if (isNumeric && /^-?\d+(\.\d+)?(e[+-]?\d{1,2})?$/i.test(text)) return Number(text);
  if (types.includes('boolean') && /^(true|false)$/.test(text)) return text === 'true';
  return text;
}

export function listFromTexts(contract: SlimContract, schema: Schema, texts: string[]): unknown[] {
  const items = schemaParts(contract, schema).find((part) => part.items)?.items;
  return texts.map((text) => fromText(contract, items, text));
}

export function objectFromTexts(
  contract: SlimContract,
  schema: Schema,
  pairs: [name: string, text: string][],
): Record<string, unknown> {
  const parts = schemaParts(contract, schema);
  const others = parts.find((part) => part.additionalProperties)?.additionalProperties;
  const fields = fieldsOf(contract, schema);
  return Object.fromEntries(
    pairs.map(([name, text]) => [name, fromText(contract, fields.get(name) ?? others, text)]),
  );
}
