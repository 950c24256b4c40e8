import { stringifyJson } from '../../contract/json';
import type { Schema } from '../../contract/types';
import { allowedValues } from '../../schema/allowedValues';
import { every, isNull, keyword } from '../../schema/collectParts';
import { listChoices } from '../../schema/listChoices';
import { listMembers } from '../../schema/listMembers';
import {
  breaksBoth,
  code,
  comparePresence,
  harmless,
  narrows,
  pairBy,
  widens,
  type Difference,
  type Presence,
} from '../difference';
import { compareChoices } from './compareChoices';
import { compareLimits } from './compareLimits';
import { coversTypes, typesOfValue, valueOf, type Pair, type Value } from './value';

/** How two values differ in themselves, and the values inside them that are still to compare. */
export interface Comparison {
  differences: Difference[];
  pairs: Pair[];
}

/** A request has no readOnly fields, and a response no writeOnly ones. */
export type Hidden = 'readOnly' | 'writeOnly';

export function compareValue(
  name: string,
  before: Value,
  after: Value,
  hidden: Hidden,
): Comparison {
  if (before.parts.isNever !== after.parts.isNever) {
    const difference = after.parts.isNever
      ? narrows(`No value is allowed for ${name} any more.`)
      : widens(`A value is now allowed for ${name}.`);
    return { differences: [difference], pairs: [] };
  }
  if (before.choices.length + after.choices.length > 0) return compareChoices(name, before, after);

  const types = compareTypes(name, typesOfValue(before), typesOfValue(after));
  // After a change to another type altogether, the rest would only repeat it.
  if (types[0]?.breaks.length === 2) return { differences: types, pairs: [] };
  const fields = compareFields(before, after, hidden);
  const conditions = compareConditions(name, before, after);
  return {
    differences: [
      ...types,
      ...compareAllowedValues(name, before, after),
      ...compareLimits(name, before.parts, after.parts),
      ...compareOpenness(name, before, after),
      ...fields.differences,
      ...conditions.differences,
    ],
    pairs: [...fields.pairs, ...pairItems(before, after), ...conditions.pairs],
  };
}

function compareTypes(name: string, before: string[], after: string[]): Difference[] {
  const [keepsAll, addsNone] = [coversTypes(after, before), coversTypes(before, after)];
  if (keepsAll && addsNone) return [];
  const show = (types: string[]): string => types.toSorted().join(' or ') || 'any';
  const text = `The type of ${name} went from ${show(before)} to ${show(after)}.`;
  return [keepsAll ? widens(text) : addsNone ? narrows(text) : breaksBoth(text)];
}

function compareAllowedValues(name: string, before: Value, after: Value): Difference[] {
  const [old, now] = [before, after].map(({ contract, parts }) => {
    const values = allowedValues(contract, parts)?.map(({ value }) => value);
    const orNull = [...every(parts, 'oneOf'), ...every(parts, 'anyOf')].flat().some(isNull);
    return values && [...new Set([...values, ...(orNull ? [null] : [])])];
  });
  const list = (values: unknown[]): string => values.map(code).join(', ');
  if (!old) return now ? [narrows(`Only ${list(now)} is now allowed for ${name}.`)] : [];
  if (!now) return [widens(`The values of ${name} are no longer limited to a list.`)];
  const { added, removed } = pairBy(old, now, (value) => stringifyJson(value));
  return [
    ...removed.map((value) => narrows(`The value ${code(value)} was removed from ${name}.`)),
    ...added.map((value) => widens(`The value ${code(value)} was added to ${name}.`)),
  ];
}

/** Clients are expected to ignore fields that they do not know, so allowing them breaks nothing. */
function compareOpenness(name: string, before: Value, after: Value): Difference[] {
  const isClosed = ({ parts }: Value): boolean =>
    parts.all.some((part) =>
      [part.additionalProperties, part.unevaluatedProperties].includes(false),
    );
  if (isClosed(before) === isClosed(after)) return [];
  return isClosed(after)
    ? [narrows(`Unknown fields are now refused in ${name}.`)]
    : [harmless(`Unknown fields are now allowed in ${name}.`)];
}

interface Field extends Presence {
  name: string;
  value: Value;
}

function compareFields(before: Value, after: Value, hidden: Hidden): Comparison {
  const { kept, removed, added } = pairBy(
    fieldsOf(before, hidden),
    fieldsOf(after, hidden),
    ({ name }) => name,
  );
  const label = ({ name }: Field): string => `field ${code(name)}`;
  return {
    differences: [
      ...removed.flatMap((old) => comparePresence(label(old), old, undefined)),
      ...added.flatMap((now) => comparePresence(label(now), undefined, now)),
      ...kept.flatMap(([old, now]) => comparePresence(label(now), old, now)),
    ],
    pairs: kept.map(([old, now]) => ({
      step: `.${now.name}`,
      before: old.value,
      after: now.value,
    })),
  };
}

function fieldsOf({ contract, parts }: Value, hidden: Hidden): Field[] {
  const described = listMembers(parts, []);
  const onlyRequired = [...new Set(every(parts, 'required').flat())]
    .filter((name) => !described.some((member) => member.name === name))
    .map((name) => ({ name, kind: 'property', required: true, schemas: [] }));
  return [...described, ...onlyRequired]
    .filter(({ kind, schemas }) => kind !== 'key' || !schemas.every(allowsAnything))
    .map(({ name, required, schemas }) => {
      const value = valueOf(contract, schemas);
      return { name, required, value, deprecated: keyword(value.parts, 'deprecated') };
    })
    .filter(({ value }) => !keyword(value.parts, hidden));
}

function allowsAnything(schema: Schema): boolean {
  return schema === true || (schema !== false && Object.keys(schema).length === 0);
}

function pairItems(before: Value, after: Value): Pair[] {
  const itemsOf = ({ contract, parts }: Value): Value =>
    valueOf(contract, [...every(parts, 'items'), ...every(parts, 'unevaluatedItems')]);
  const pair = { step: '[]', before: itemsOf(before), after: itemsOf(after) };
  const isStated = ({ parts }: Value): boolean => parts.all.length > 0 || parts.isNever;
  return isStated(pair.before) || isStated(pair.after) ? [pair] : [];
}

const logicOf: Record<string, Pair['under']> = { 'Must not match': 'not', If: 'if' };

function compareConditions(name: string, before: Value, after: Value): Comparison {
  const conditionsOf = ({ contract, parts }: Value): { label: string; value: Value }[] =>
    listChoices(contract, parts)
      .flatMap(({ isAlternative, options }) => (isAlternative ? [] : options))
      .map(({ label = '', schema }) => ({ label, value: valueOf(contract, [schema]) }));
  const { kept, removed, added } = pairBy(
    conditionsOf(before),
    conditionsOf(after),
    ({ label }) => label,
  );
  return {
    differences: [
      ...removed.map(({ label }) => widens(`The rule "${label}" was removed from ${name}.`)),
      ...added.map(({ label }) => narrows(`The rule "${label}" was added to ${name}.`)),
    ],
    pairs: kept.map(([old, { label, value }]) => ({
      step: `<${label}>`,
      before: old.value,
      after: value,
      under: logicOf[label],
    })),
  };
}
