import type { Contract, Schema } from '../contract/types';
import { levelsToShow } from './sample/fieldsShown';
import { Precedents } from './sample/Precedents';
import { Sampler } from './sample/Sampler';
import type { Direction } from './shape';

interface Known {
  precedents: Precedents;
  /** By the schema, or by its $ref where that is all that decides the example. */
  samples: Map<unknown, Partial<Record<Direction, unknown>>>;
}

const knownOf = new WeakMap<Contract, Known>();

/**
 * An example that fits the schema: the schema's own where it has one, and otherwise made up. It is
 * the same each time, and shared, so do not change it. A request holds what is required and little
 * more. A schema that no value fits gets the nearest miss.
 */
export function sampleOf(
  contract: Contract,
  schema: Schema | undefined = true,
  direction: Direction,
): unknown {
  const known = knownOf.get(contract) ?? {
    precedents: new Precedents(contract),
    samples: new Map(),
  };
  knownOf.set(contract, known);
  const { precedents, samples }: Known = known;
  const subject = precedents.subjectOf(schema);
  const isBare = typeof schema === 'object' && Object.keys(schema).length === 1 && !subject.name;
  const key = (isBare && schema.$ref) || schema;
  const made = samples.get(key) ?? {};
  samples.set(key, made);
  if (direction in made) return made[direction];

  const levels = direction === 'request' ? 0 : levelsToShow(contract, schema);
  const place = { ancestors: [], level: 0, isTop: true, subject };
  made[direction] = new Sampler(contract, direction, precedents, levels).sample(schema, place);
  return made[direction];
}
