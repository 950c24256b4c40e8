import { exactNumber, isNumeric } from '../../contract/json';
import type { SchemaObject } from '../../contract/types';
import type { Visit } from '../walk';
import type { Repair } from './repair';

/** Mends the common slips that leave a schema with no value at all, and so refuse every request. */
export function repairContradictions(visit: Visit, repair: Repair): void {
  repairPattern(visit, repair);
  repairEnum(visit, repair);
}

/** A pattern has no flags, and without its `i` this one would refuse what it should let by. */
function repairPattern({ node, path }: Visit, { report }: Repair): void {
  if (!/^\/\^.*\/[gimsu]+$/s.test(String(node.pattern))) return;
  report([...path, 'pattern'], 'A pattern cannot have flags, so this one is not checked.');
  delete node.pattern;
}

function repairEnum({ node, path }: Visit, { report, spell }: Repair): void {
  const { type, enum: values = [] } = node as SchemaObject;
  const given = values.filter((value) => value !== null);
  if (typeof type !== 'string' || /^(array|object)$/.test(type) || given.length === 0) return;
  if (given.some((value) => typeof value === 'object' || isOfType(value, type))) return;
  const say = (outcome: string): void =>
    report([...path, 'enum'], `None of these values is of type ${type}, so ${outcome}.`);
  const converted = values.map((value, index) => {
    if (value === null) return value;
    if (type === 'string') return spell(value, [...path, 'enum', String(index)]);
    return /^-?\d+(\.\d+)?$/.test(String(value))
      ? exactNumber(String(value))
      : [true, false].find((flag) => String(flag) === value);
  });
  if (converted.every((value) => value === null || isOfType(value, type))) {
    say('they are read as that type');
    node.enum = converted;
  } else {
    say('the type is left out');
    delete node.type;
  }
}

const isOfType = (value: unknown, type: string): boolean =>
  isNumeric(value) ? type === 'number' || type === 'integer' : typeof value === type;
