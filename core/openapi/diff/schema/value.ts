import { lookUp } from '../../contract/resolve';
import type { Contract, Schema, SchemaObject } from '../../contract/types';
import { allowedValues, valuesOfChoice } from '../../schema/allowedValues';
import { collectParts, every, isNull, type Parts } from '../../schema/collectParts';
import { fits } from '../../schema/fits';
import { listChoices, type RawChoice } from '../../schema/listChoices';
import { typesOf } from '../../schema/typesOf';
import type { Difference } from '../difference';

/** What one contract says of a value, with $ref and allOf flattened. */
export interface Value {
  contract: Contract;
  schemas: Schema[];
  parts: Parts;
  /** Each oneOf or anyOf that has not been split into its options yet. */
  choices: RawChoice[];
  /** It is one option of a choice, which has settled whether it may be null. */
  isOption?: boolean;
}

/** Two values to compare, and the step that leads to them from their parent. */
export interface Pair {
  step: string;
  before: Value;
  after: Value;
  /**
   * Under `not`, allowing more means allowing less. Under `if`, it can mean either, as it can in an
   * option of a oneOf that overlaps another. `rule` is any other condition.
   */
  under?: 'not' | 'if' | 'overlap' | 'rule';
}

export interface SchemaDifference extends Difference {
  /** The schema object in which it was written, if that is known more closely than the value's. */
  at?: SchemaObject;
  isOnlyInXml?: boolean;
}

/** How two values differ in themselves, and the values inside them that are still to compare. */
export interface Comparison {
  differences: SchemaDifference[];
  pairs: Pair[];
}

export function valueOf(contract: Contract, schemas: Schema[]): Value {
  const parts = collectParts(contract, schemas);
  return { contract, schemas, parts, choices: alternativesIn(contract, parts) };
}

export function alternativesIn(contract: Contract, parts: Parts): RawChoice[] {
  return listChoices(contract, parts).filter(({ isAlternative }) => isAlternative);
}

const choicesIn = (parts: Parts): Schema[][] => [
  ...every(parts, 'oneOf'),
  ...every(parts, 'anyOf'),
];

/** Empty when any type is allowed. It names null only for a value that can be nothing else. */
export function typesOfValue({ contract, parts }: Value): string[] {
  if (choicesIn(parts).some((options) => options.length > 0 && options.every(isNull)))
    return ['null'];
  const values = allowedValues(contract, parts);
  // A list of values binds the type, which `properties` beside it would only suggest.
  const isListed = values && every(parts, 'type').length === 0;
  const types = typesOf(isListed ? { ...parts, all: [] } : parts, values);
  const real = types.filter((type) => type !== 'null');
  const isLimited = types.length > 0 || every(parts, 'type').length > 0;
  return real.length === 0 && isLimited ? ['null'] : real;
}

/** Whether every value of the types `some` is one of the types `all`. */
export function coversTypes(all: string[], some: string[]): boolean {
  const isCovered = (type: string): boolean =>
    type === 'null' || all.includes(type) || (type === 'integer' && all.includes('number'));
  return all.length === 0 || (some.length > 0 && some.every(isCovered));
}

/** The values other than null, where they are limited to a list. */
export function listedValues({ contract, parts, schemas }: Value): unknown[] | undefined {
  const values = allowedValues(contract, parts)?.map(({ value }) => value);
  // The options of a choice may shut out some of their own values, or one another's.
  const isChoice = choicesIn(parts).some(
    (options) => options.length > 1 && valuesOfChoice(contract, options),
  );
  const whole = { allOf: schemas };
  return values?.filter(
    (value) => value !== null && (!isChoice || fits(value, whole, contract, 'both')),
  );
}

/** 0 if null is refused, and 2 if it is allowed. Tools disagree on a 1: `nullable` against the rest. */
export function nullRank({ contract, schemas, isOption }: Value): number {
  if (isOption) return 0;
  const allows = (schema: Schema, trustsFlag: boolean, above: Schema[]): boolean => {
    if (typeof schema !== 'object') return schema;
    if (above.includes(schema) || (trustsFlag && schema.nullable)) return true;
    const inner = (one: Schema): boolean => allows(one, trustsFlag, [...above, schema]);
    const { type, nullable, allOf = [], anyOf, oneOf, not, $ref = schema.$dynamicRef } = schema;
    if (schema.enum?.includes(null) === false || (schema.const ?? null) !== null) return false;
    if (nullable) return true;
    const matches = oneOf?.filter(inner).length ?? 1;
    return (
      (type === undefined || [type].flat().includes('null')) &&
      ($ref === undefined || inner(lookUp(contract, $ref) as Schema)) &&
      allOf.every(inner) &&
      (anyOf?.some(inner) ?? true) &&
      (trustsFlag ? matches > 0 : matches === 1) &&
      (trustsFlag || not === undefined || !inner(not))
    );
  };
  return [true, false].filter((flag) => schemas.every((one) => allows(one, flag, []))).length;
}
