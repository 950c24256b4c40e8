import { InputError } from '../../problems/InputError';
import { resolve } from '../contract/resolve';
import type { Contract, Header, Schema } from '../contract/types';
import { SchemaView } from '../requests/bodies/SchemaView';
import { exampleOf } from '../requests/encodeParameter';
import { listExamples, preferredMedia } from '../requests/listExamples';
import { sampleOf } from '../schema/sampleOf';
import { keysOf, pointerOf, valueAt, type Taken } from './carried';
import type { Input, Output } from './expressions';
import type { Operation } from './Positions';

/** A place in a request, with what the contract says of it. */
export interface Target extends Pick<Taken, 'in' | 'name'> {
  schema: SchemaView;
  /** What the contract's example has there. */
  example?: unknown;
}

/** The output as it stands in the examples of its step's successful answers. */
export function exampleOfOutput(
  { from, given, pointer }: Output,
  { contract, entry }: Operation,
  at: Target,
): unknown {
  const successes = entry.responses.filter(([status]) => /^[23]/.test(status));
  if (given.in === 'status') return Number(successes[0]?.[0].replace(/x/gi, '0') ?? 200);
  const path = given.name + pointer;
  const bodies =
    given.in === 'body' ? successes.flatMap(([, one]) => preferredMedia(one)?.[1] ?? []) : [];
  const headers = successes
    .flatMap(([, one]) => Object.entries(one.headers ?? {}))
    .filter(([name]) => given.in === 'header' && name.toLowerCase() === given.name.toLowerCase());
  const example = [
    ...headers.map(([, header]) => exampleOf(contract, resolve<Header>(contract, header))?.value),
    ...bodies
      .flatMap((media) => listExamples(contract, media, 'response'))
      .map(({ value }) => valueAt(value, path)),
    ...bodies.map(({ schema }) => madeUp(contract, schema, path)),
  ].find((value) => value !== undefined && value !== null);
  if (example !== undefined) return example;
  // Only an answer that the contract describes can prove the pointer wrong.
  if (bodies.every(({ schema }) => schema === undefined))
    return at.example ?? sampleNamed(at.schema, given.output);
  throw new InputError(
    `the step ${from.step.stepId} takes ${given.output} from its answer, in which the contract has no ${path}.`,
  );
}

/** Its own default or example, or else what the contract shows in its place, or a made-up value. */
export function exampleOfInput({ name, contract, schema, pointer }: Input, at?: Target): unknown {
  const view = SchemaView.of(contract, schema);
  const own = view.keyword('default') ?? view.keyword('example') ?? view.keyword('examples')?.[0];
  const stated = valueAt(own, pointer) ?? at?.example;
  if (stated !== undefined) return stated;
  if (at?.schema.isDescribed) return sampleNamed(at.schema, keysOf(pointer).at(-1) ?? name);
  const example = madeUp(contract, { properties: { [name]: schema } }, pointerOf([name]) + pointer);
  if (example === undefined) throw new InputError(`the input ${name} has no ${pointer}.`);
  return example;
}

/** A value for the place that a pointer names in a schema, if the schema describes that place. */
function madeUp(contract: Contract, schema: Schema | undefined, pointer: string): unknown {
  const keys = keysOf(pointer);
  const view = keys.reduce(
    (outer, key) => {
      const isItem = /^\d+$/.test(key) && !outer.property(key).isDescribed;
      return isItem
        ? outer.narrowedTo([]).item(Number(key))
        : outer.narrowedTo({ [key]: null }).property(key);
    },
    SchemaView.of(contract, schema),
  );
  return view.isDescribed ? sampleNamed(view, keys.at(-1) ?? 'value') : undefined;
}

/** A made-up value takes after its field's name. */
function sampleNamed({ contract, whole }: SchemaView, name: string): unknown {
  const holder = { type: 'object', required: [name], properties: { [name]: whole } };
  return valueAt(sampleOf(contract, holder, 'both'), pointerOf([name]));
}
