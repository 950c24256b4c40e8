import { collectParts, isNull, type Parts } from '../../schema/collectParts';
import type { Contract, SchemaObject } from '../types';
import { listObjects, type ApiObject } from './listObjects';

const structural = [
  'properties',
  'patternProperties',
  'additionalProperties',
  'unevaluatedProperties',
  'items',
  'unevaluatedItems',
  'prefixItems',
  'oneOf',
  'anyOf',
  'if',
  'not',
  'contains',
  'dependentSchemas',
  'contentSchema',
  'propertyNames',
];

export const isStructural = (part: SchemaObject): boolean =>
  structural.some((key) => typeof part[key] === 'object');

const bySchema = new WeakMap<Contract, Map<SchemaObject, ApiObject>>();

/** The object that a value is, unless its parts add fields or requirements of their own. */
export function objectAt(contract: Contract, { all }: Parts): ApiObject | undefined {
  const objects =
    bySchema.get(contract) ?? new Map(listObjects(contract).map((one) => [one.schema, one]));
  bySchema.set(contract, objects);
  const object = all.flatMap((part) => objects.get(part) ?? []).at(-1);
  if (!object) return undefined;
  const own = collectParts(contract, [object.schema]).all;
  const addsNothing = (part: SchemaObject): boolean =>
    own.includes(part) || (!part.required && !isStructural(withoutLoneOption(part)));
  return all.every(addsNothing) ? object : undefined;
}

/** A choice between one schema and null only wraps that schema. */
function withoutLoneOption({ oneOf, anyOf, ...rest }: SchemaObject): SchemaObject {
  const isChoice = (oneOf ?? anyOf ?? []).filter((option) => !isNull(option)).length > 1;
  return isChoice ? { oneOf, anyOf, ...rest } : rest;
}
