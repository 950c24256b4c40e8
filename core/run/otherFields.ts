import { isObject } from '../openapi/contract/json';
import type { Contract, Schema } from '../openapi/contract/types';
import { collectParts, every, keyword } from '../openapi/schema/collectParts';
import { sampleOf } from '../openapi/schema/sampleOf';

type Field = [name: string, value: unknown];

const mostFields = 100;

/** Each example of a body asks, and so does each page and copy that shows it. */
const known = new WeakMap<Contract, Map<Schema, Field[]>>();

/** The fields that a body may have beside those that its sample shows, each with a value to start from. */
export function otherFields(
  contract: Contract,
  schema: Schema | undefined,
  shown: unknown,
): Field[] {
  if (schema === undefined || !isObject(shown)) return [];
  const bySchema = known.get(contract) ?? new Map<Schema, Field[]>();
  const fields = bySchema.get(schema) ?? fieldsOf(contract, schema);
  known.set(contract, bySchema.set(schema, fields));
  return fields.filter(([name]) => !Object.hasOwn(shown, name));
}

function fieldsOf(contract: Contract, schema: Schema): Field[] {
  const declared = every(collectParts(contract, [schema]), 'properties').flatMap(Object.entries);
  const names = new Set(declared.map(([name]) => name));
  return [...names].slice(0, mostFields).flatMap((name): Field[] => {
    const allOf: Schema[] = declared.filter(([own]) => own === name).map(([, one]) => one);
    const parts = collectParts(contract, allOf);
    if (keyword(parts, 'readOnly') || keyword(parts, 'deprecated')) return [];
    // A made-up value follows the name of its field.
    const alone = { type: 'object', required: [name], properties: { [name]: { allOf } } };
    const sample = sampleOf(contract, alone, 'request');
    return isObject(sample) && Object.hasOwn(sample, name) ? [[name, sample[name]]] : [];
  });
}
