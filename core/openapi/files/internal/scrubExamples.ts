import { isObject } from '../../contract/json';
import type { Contract, Schema, SchemaObject } from '../../contract/types';
import { collectParts } from '../../schema/collectParts';
import { listChoices } from '../../schema/listChoices';
import { examplesAt } from '../examplesAt';
import { removeFrom, type Visit } from '../walk';

/** Takes internal fields out of the examples, and drops the examples of an internal body. */
export function scrubExamples(contract: Contract, visits: Visit[], internal: Set<unknown>): void {
  function partsOf(schemas: Schema[]): SchemaObject[] {
    const parts = new Set(collectParts(contract, schemas).all);
    for (const part of parts) {
      const own = { ...collectParts(contract, []), all: [part] };
      const options = listChoices(contract, own).flatMap((choice) => choice.options);
      const { all } = collectParts(
        contract,
        options.map(({ schema }) => schema),
      );
      all.forEach((one) => parts.add(one));
    }
    return [...parts];
  }

  function scrub(value: unknown, schemas: Schema[]): void {
    if (typeof value !== 'object' || value === null || schemas.length === 0) return;
    const parts = partsOf(schemas);
    const schemasAt = (key: string): Schema[] =>
      parts.flatMap<Schema>((part) =>
        isObject(value)
          ? (part.properties?.[key] ?? part.additionalProperties ?? [])
          : (part.prefixItems?.[Number(key)] ?? part.items ?? []),
      );
    removeFrom(value, (_child, key) => schemasAt(key).some((schema) => internal.has(schema)));
    for (const [key, child] of Object.entries(value)) scrub(child, schemasAt(key));
  }

  for (const visit of visits) {
    for (const { value, schema } of examplesAt(contract, visit)) scrub(value, [schema]);
    if (visit.kind.name === 'MediaType' && internal.has(visit.node.schema))
      removeFrom(visit.node, (_value, key) => key === 'example' || key === 'examples');
  }
}
