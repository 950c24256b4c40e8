import type { Contract, Schema } from '../contract/types';
import { Sampler } from './sample/Sampler';
import type { Direction } from './shape';

/**
 * An example that fits the schema: the schema's own where it has one, and otherwise made up. It is
 * the same each time. A schema that no value fits gets the nearest miss.
 */
export function sampleOf(
  contract: Contract,
  schema: Schema | undefined,
  direction: Direction,
): unknown {
  return new Sampler(contract, direction).best([schema ?? true], { ancestors: [] });
}
