import { sliceInferred } from '../../resources/sliceInferred';
import type { Schema } from '../../openapi/contract/types';
import { isRecord } from './json';
import type { Slice } from './completeFrom';
import type { SlimContract, SlimOperation } from './types';

/** A contract with only what it takes to find a request's operation, and to refuse one that has none. */
export function outlineOf(contract: SlimContract): SlimContract {
  const operations = contract.operations.map(({ id, method, path, basePaths, parameters }) => ({
    ...{ id, method, path, basePaths, security: [], responses: [] },
    // Such a header can select a version.
    parameters: parameters.filter((one) => one.in === 'header' && one.required),
  }));
  return {
    ...contract,
    operations,
    events: contract.events.map(({ name }) => ({ name, examples: [] })),
    schemas: schemasReached(contract, operations),
    inferred: sliceInferred(contract.inferred, ''),
    errorForms: formsNamed(contract, Object.values(contract.usualErrors)),
  };
}

/** All else that one operation needs. */
export function sliceOf(contract: SlimContract, operation: SlimOperation): Slice {
  return {
    operation,
    schemas: schemasReached(contract, [operation.parameters, operation.body]),
    inferred: sliceInferred(contract.inferred, operation.id),
    errorForms: formsNamed(
      contract,
      operation.responses.flatMap(({ errorForm }) => errorForm ?? []),
    ),
  };
}

function formsNamed({ errorForms }: SlimContract, keys: string[]): SlimContract['errorForms'] {
  return Object.fromEntries(Object.entries(errorForms).filter(([key]) => keys.includes(key)));
}

function schemasReached({ schemas }: SlimContract, root: unknown): Record<string, Schema> {
  const reached = new Map<string, Schema>();
  const waiting = [root];
  for (const node of waiting) {
    if (typeof node !== 'object' || node === null) continue;
    Object.values(node).forEach((child) => waiting.push(child));
    const key = isRecord(node) ? node.$ref : undefined;
    if (typeof key !== 'string' || reached.has(key) || !Object.hasOwn(schemas, key)) continue;
    reached.set(key, schemas[key] ?? true);
    waiting.push(schemas[key]);
  }
  return Object.fromEntries(reached);
}
