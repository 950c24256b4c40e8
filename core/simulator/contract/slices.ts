import { sliceInferred } from '../../resources/sliceInferred';
import type { Schema } from '../../openapi/contract/types';
import { isRecord } from './json';
import type { Slice } from './completeFrom';
import type { SlimContract, SlimOperation } from './types';

/**
 * A contract with what it takes to find a request's operation, and to refuse one that has none. An
 * operation, event, schema or resource that a simulation names is whole, since a handler may read it.
 */
export function outlineOf(
  contract: SlimContract,
  isNamed: (name: string) => boolean = () => false,
): SlimContract {
  const operations = contract.operations.map((operation) => {
    // What was inferred of it is needed only when it is called.
    const hasPlan = Object.hasOwn(contract.inferred.operations, operation.id) || undefined;
    if (isNamed(operation.id)) return { ...operation, isOutline: hasPlan };
    const { id, method, path, basePaths } = operation;
    // Such a header can select a version.
    const parameters = operation.parameters.filter((one) => one.in === 'header' && one.required);
    return {
      id,
      method,
      path,
      basePaths,
      parameters,
      security: [],
      responses: [],
      isOutline: true,
    };
  });
  const named = Object.keys(contract.schemas).filter(isNamed);
  const resources = Object.entries(contract.inferred.resources).filter(([name]) => isNamed(name));
  const forms = operations.flatMap(({ responses }) => responses.map((one) => one.errorForm));
  return {
    ...contract,
    operations,
    events: contract.events.map((one) => (isNamed(one.name) ? one : { ...one, examples: [] })),
    schemas: schemasReached(contract, [operations, named.map(($ref) => ({ $ref }))]),
    inferred: { operations: {}, resources: Object.fromEntries(resources) },
    errorForms: formsNamed(contract, [...forms, ...Object.values(contract.usualErrors)]),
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

/** Whether the name is in the code on its own: `getTaskStatus` does not name the schema `Task`. */
export function standsIn(code: string, name: string): boolean {
  const literal = name.replace(/[^\w]/g, '\\$&');
  return new RegExp(`(?<![\\w$])${literal}(?![\\w$])`).test(code);
}

/** Without the schemas that neither an operation nor a handler uses, which no page may show. */
export function withUsedSchemas(contract: SlimContract, simulationCode = ''): SlimContract {
  const named = Object.keys(contract.schemas).filter((name) => standsIn(simulationCode, name));
  const roots = [{ ...contract, schemas: {} }, named.map(($ref) => ({ $ref }))];
  return { ...contract, schemas: schemasReached(contract, roots) };
}

function formsNamed({ errorForms }: SlimContract, keys: unknown[]): SlimContract['errorForms'] {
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
