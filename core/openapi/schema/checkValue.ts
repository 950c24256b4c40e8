import { InputError } from '../../problems/InputError';
import { didYouMean } from '../../problems/nearest';
import type { Contract, Schema } from '../contract/types';
import type { Direction } from './shape';
import { findFaults, type Fault } from './validation/findFaults';
import { graphOf } from './validation/SchemaGraph';
import { unknownFields } from './validation/unknownFields';

interface Check {
  contract: Contract;
  schema: Schema | undefined;
  direction: Direction;
  /** How errors call the value, such as "body". */
  name: string;
}

/** Fails unless the value fits. Stricter than JSON Schema: an unlisted field counts as misspelt. */
export function checkValue(value: unknown, check: Check): void {
  const problems = problemsOf(value, check);
  if (problems.length > 0) throw new InputError(problems.join(' '));
}

/** The first few ways in which a value does not fit, as sentences. */
export function problemsOf(
  value: unknown,
  { contract, schema = true, direction, name }: Check,
): string[] {
  const expected = { graph: graphOf(contract), schema, direction };
  const called = (path: string[]): string => [name, ...path].join('.');
  const unknown = unknownFields(value, expected).filter((one) => !one.isInvited);
  const isSaid = ({ path }: Fault): boolean =>
    unknown.some((one) => called([...one.path, one.name]) === called(path));
  const describe = ({ path, message, nearest = [] }: Fault): string[] => [
    `${called(path)} ${message}.`,
    ...nearest.flatMap(describe),
  ];
  const problems = [
    ...unknown.map(({ path, name: field, isHidden, absent }) =>
      isHidden
        ? `${called(path)} has no field "${field}" here: it is readOnly or writeOnly.`
        : `${called(path)} has no field "${field}".${didYouMean(field, absent)}`,
    ),
    ...findFaults(value, expected)
      .filter((fault) => !isSaid(fault))
      .flatMap(describe),
  ];
  return [...new Set(problems)].slice(0, 5);
}
