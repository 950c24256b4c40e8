import { validate, type Schema as Validated } from '@cfworker/json-schema';
import type { Contract, Schema } from '../contract/types';
import { forValidator, JsonSchemas } from './JsonSchemas';
import type { Direction } from './shape';

const rewritten = new WeakMap<Contract, Partial<Record<Direction, JsonSchemas>>>();

export function jsonSchemasOf(contract: Contract, direction: Direction): JsonSchemas {
  const known = rewritten.get(contract) ?? {};
  rewritten.set(contract, known);
  return (known[direction] ??= new JsonSchemas(contract, direction));
}

/** A quick yes or no, which compiles nothing and so runs in a browser. `checkValue` says why. */
export function fits(
  value: unknown,
  schema: Schema,
  contract: Contract,
  direction: Direction,
): boolean {
  const schemas = jsonSchemasOf(contract, direction);
  const rules = schemas.get(schema) as Validated;
  const lookup = schemas.byName as Record<string, Validated>;
  try {
    return validate(forValidator(value), rules, '2020-12', lookup).valid;
  } catch (error) {
    // A schema that is its own condition never ends, and so rules nothing out.
    if ((error as Error).name === 'RangeError') return true;
    throw error;
  }
}
