import type { Schema } from '../../openapi/contract/types';
import type { Direction } from '../../openapi/schema/shape';
import type { BrokenRule } from '../../openapi/schema/validation/describeRule';
import { findFaults } from '../../openapi/schema/validation/findFaults';
import { slimGraphOf } from '../contract/schemaParts';
import type { SlimContract } from '../contract/types';

export { isRequired } from '../../openapi/schema/validation/describeRule';

/** One rule that one value of a request broke. */
export interface Complaint extends BrokenRule {
  in: 'path' | 'query' | 'header' | 'cookie' | 'body';
  /** The parameter's name or the field's path, with dots between levels. Empty for a whole body. */
  path: string;
}

export type Where = Pick<Complaint, 'in' | 'path'>;

export const within = (at: Where, keys: string[]): Where => ({
  in: at.in,
  path: [at.path, ...keys].filter(Boolean).join('.'),
});

export function checkSchema(
  contract: SlimContract,
  schema: Schema,
  value: unknown,
  at: Where,
  direction: Direction = 'request',
): Complaint[] {
  const faults = findFaults(value, { graph: slimGraphOf(contract), schema, direction });
  const complaints = faults.map(({ path, keyword, message, params }) => ({
    ...within(at, path),
    keyword,
    message,
    params,
  }));
  return [...new Map(complaints.map((one) => [`${one.path} ${one.message}`, one])).values()];
}
