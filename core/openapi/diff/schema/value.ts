import type { Contract, Schema } from '../../contract/types';
import { allowedValues } from '../../schema/allowedValues';
import { collectParts, type Parts } from '../../schema/collectParts';
import { listChoices, type RawChoice } from '../../schema/listChoices';
import { typesOf } from '../../schema/typesOf';

/** What one contract says of a value, with $ref and allOf flattened. */
export interface Value {
  contract: Contract;
  parts: Parts;
  /** Each oneOf or anyOf that has not been split into its options yet. */
  choices: RawChoice[];
}

/** Two values to compare, and the step that leads to them from their parent. */
export interface Pair {
  step: string;
  before: Value;
  after: Value;
  /** Under `not`, allowing more means allowing less. Under `if`, it can mean either. */
  under?: 'not' | 'if';
}

export function valueOf(contract: Contract, schemas: Schema[]): Value {
  const parts = collectParts(contract, schemas);
  return { contract, parts, choices: alternativesIn(contract, parts) };
}

export function alternativesIn(contract: Contract, parts: Parts): RawChoice[] {
  return listChoices(contract, parts).filter(({ isAlternative }) => isAlternative);
}

/** Empty when any type is allowed. */
export function typesOfValue({ contract, parts }: Value): string[] {
  return typesOf(parts, allowedValues(contract, parts));
}

/** Whether every value of the types `some` is one of the types `all`. */
export function coversTypes(all: string[], some: string[]): boolean {
  const isCovered = (type: string): boolean =>
    all.includes(type) || (type === 'integer' && all.includes('number'));
  return all.length === 0 || (some.length > 0 && some.every(isCovered));
}
