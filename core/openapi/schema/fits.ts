import type { Contract, Schema } from '../contract/types';
import type { Direction } from './shape';
import { isValid } from './validation/findFaults';
import { graphOf } from './validation/SchemaGraph';

/** A quick yes or no. `checkValue` says why. */
export function fits(
  value: unknown,
  schema: Schema,
  contract: Contract,
  direction: Direction,
): boolean {
  return isValid(value, { graph: graphOf(contract), schema, direction });
}
