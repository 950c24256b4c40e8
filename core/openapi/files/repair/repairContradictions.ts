import { exactNumber, isNumeric, isObject } from '../../contract/json';
import { findTarget } from '../../contract/resolve';
import type { Schema, SchemaObject } from '../../contract/types';
import type { Visit } from '../walk';
import type { Repair } from './repair';

/** Mends the common slips that leave a schema with no value at all, and so refuse every request. */
export function repairContradictions(visit: Visit, repair: Repair): void {
  repairPattern(visit, repair);
  repairEnum(visit, repair);
  repairClosedParts(visit, repair);
}

/** `additionalProperties: false` sees only the fields beside it, and not those of other parts. */
function repairClosedParts({ node, path }: Visit, { document, report }: Repair): void {
  if (!(node.allOf ?? node.oneOf ?? node.anyOf)) return;
  const partsBy = (inside: (part: SchemaObject) => Schema[] | undefined): SchemaObject[] => {
    const parts = new Set([node as SchemaObject]);
    for (const part of parts) {
      const inner = [part.$ref && findTarget(document, part.$ref), ...(inside(part) ?? [])];
      inner.filter(isObject).forEach((one) => parts.add(one as SchemaObject));
    }
    return [...parts];
  };
  const namesIn = ({ properties = {} }: SchemaObject): string[] => Object.keys(properties);
  const certain = partsBy(({ allOf }) => allOf);
  const closed = certain.filter(
    (one) => one.additionalProperties === false && !one.patternProperties,
  );
  for (const part of closed) {
    const own = namesIn(part);
    const needed =
      own.length === 0 && part === node
        ? partsBy(({ allOf = [], oneOf = [], anyOf = [] }) => [
            ...allOf,
            ...oneOf,
            ...anyOf,
          ]).flatMap(namesIn)
        : certain.flatMap(({ required = [] }) => required);
    const lacking = needed.find((name) => !own.includes(name));
    if (lacking === undefined) continue;
    report(
      path,
      `\`additionalProperties: false\` in a part of this schema forbids its field "${lacking}", and is left out.`,
    );
    delete part.additionalProperties;
  }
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
