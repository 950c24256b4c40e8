import { stringifyJson } from '../../contract/json';
import type { Schema, SchemaObject } from '../../contract/types';
import { every } from '../../schema/collectParts';
import { breaksBoth, code, narrows, pairBy, unsure, widens, type Difference } from '../difference';
import { compareChoices } from './compareChoices';
import { compareFields, type Hidden } from './compareFields';
import { compareKeywords, undefinedRefOf } from './compareKeywords';
import { compareLimits } from './compareLimits';
import {
  coversTypes,
  listedValues,
  nullRank,
  typesOfValue,
  valueOf,
  type Comparison,
  type Pair,
  type Value,
} from './value';

export function compareValue(
  name: string,
  before: Value,
  after: Value,
  hidden: Hidden,
): Comparison {
  const only = (difference: Difference): Comparison => ({ differences: [difference], pairs: [] });
  const [wasLost, lost] = [before, after].map(({ parts }) =>
    parts.all.map(undefinedRefOf).find(Boolean),
  );
  if (lost && lost !== wasLost)
    return only(
      breaksBoth(`The contract does not define ${code(lost)}, which ${name} now refers to.`),
    );
  if (before.parts.isNever !== after.parts.isNever) {
    return only(
      after.parts.isNever
        ? narrows(`No value is allowed for ${name} any more.`)
        : widens(`A value is now allowed for ${name}.`),
    );
  }
  const nullability = compareNull(name, before, after);
  if (before.choices.length + after.choices.length > 0) {
    const { differences, pairs } = compareChoices(name, before, after);
    return { differences: [...nullability, ...differences], pairs };
  }

  const [types] = compareTypes(name, before, after);
  // After a change to another type altogether, the rest would only repeat it.
  if (types?.breaks.length === 2) return only(types);
  const fields = compareFields(name, before, after, hidden);
  const conditions = compareConditions(name, before, after);
  const isAny = (value: Value): boolean => every(value.parts, 'type').length === 0;
  // That any type includes null needs no sentence of its own.
  const saysNull =
    `${types?.breaks}` === `${nullability[0]?.breaks}` && [before, after].some(isAny);
  return {
    differences: [
      ...(types ? [types] : []),
      ...(saysNull ? [] : nullability),
      ...compareListedValues(name, before, after),
      ...compareLimits(name, before.parts, after.parts),
      ...compareKeywords(name, before, after),
      ...fields.differences,
      ...conditions.differences,
    ],
    pairs: [...fields.pairs, ...pairItems(before, after), ...conditions.pairs],
  };
}

function compareNull(name: string, before: Value, after: Value): Difference[] {
  const change = nullRank(after) - nullRank(before);
  if (change === 0) return [];
  return change > 0
    ? [widens(`Null is now allowed for ${name}.`)]
    : [narrows(`Null is no longer allowed for ${name}.`)];
}

function compareTypes(name: string, ...values: [Value, Value]): Difference[] {
  const [before, after] = [typesOfValue(values[0]), typesOfValue(values[1])];
  const [keepsAll, addsNone] = [coversTypes(after, before), coversTypes(before, after)];
  const show = (types: string[]): string => types.toSorted().join(' or ') || 'any';
  const text = `The type of ${name} went from ${show(before)} to ${show(after)}.`;
  // `properties` or `items` suggest a type, but rule out no other.
  const [wasBinding, isBinding] = values.map(
    (value) => every(value.parts, 'type').length > 0 || listedValues(value) !== undefined,
  );
  if (!keepsAll && !addsNone) return [breaksBoth(text)];
  if (!keepsAll) return [!isBinding && wasBinding ? breaksBoth(text) : narrows(text)];
  if (!addsNone) return [isBinding && !wasBinding ? breaksBoth(text) : widens(text)];
  if (wasBinding === isBinding) return [];
  return isBinding
    ? [unsure(narrows(`The type of ${name} must now be ${show(after)}, which was only implied.`))]
    : [unsure(widens(`The type of ${name} is no longer said to be ${show(before)}.`))];
}

function compareListedValues(name: string, before: Value, after: Value): Difference[] {
  const [old, now] = [listedValues(before), listedValues(after)];
  const list = (values: unknown[]): string => values.map(code).join(', ') || 'null';
  if (!old) return now ? [narrows(`Only ${list(now)} is now allowed for ${name}.`)] : [];
  if (!now) return [widens(`The values of ${name} are no longer limited to a list.`)];
  const { added, removed } = pairBy([...new Set(old)], [...new Set(now)], (value) =>
    stringifyJson(value),
  );
  return [
    ...removed.map((value) => narrows(`The value ${code(value)} was removed from ${name}.`)),
    ...added.map((value) => widens(`The value ${code(value)} was added to ${name}.`)),
  ];
}

/** Each place of a tuple, and then the items after those. */
function pairItems(before: Value, after: Value): Pair[] {
  const itemAt = ({ contract, parts }: Value, index: number): Value => {
    const schemas = parts.all.flatMap<Schema>(
      (part) => part.prefixItems?.[index] ?? part.items ?? [],
    );
    return valueOf(contract, schemas.length > 0 ? schemas : every(parts, 'unevaluatedItems'));
  };
  const tuples = [before, after].flatMap(({ parts }) => every(parts, 'prefixItems'));
  const places = Math.max(0, ...tuples.map(({ length }) => length));
  return Array.from({ length: places + 1 }, (_, index) => ({
    step: index < places ? `[${index}]` : '[]',
    before: itemAt(before, index),
    after: itemAt(after, index),
  })).filter((pair) => pair.before.schemas.length + pair.after.schemas.length > 0);
}

interface Condition {
  label: string;
  /** Conditions of one key take each other's place. */
  key: string;
  schema: Schema;
  under: Pair['under'];
}

function conditionsOf(part: SchemaObject): Condition[] {
  const branches = part.if === undefined ? '' : `${'then' in part} ${'else' in part}`;
  const stated: [string, Schema | undefined, Pair['under']?, string?][] = [
    ['If', part.if, 'if', branches],
    ['Then', branches ? part.then : undefined, 'rule', branches],
    ['Otherwise', branches ? part.else : undefined, 'rule', branches],
    ['Must not match', part.not, 'not'],
    ['Each key', part.propertyNames],
    ['At least one item', part.contains, part.maxContains === undefined ? 'rule' : 'if'],
    ['Decoded content', part.contentSchema],
    ...Object.entries(part.dependentSchemas ?? {}).map(([field, schema]): [string, Schema] => [
      `When ${field} is present`,
      schema,
    ]),
  ];
  return stated.flatMap(([label, schema, under = 'rule', group = '']) =>
    schema === undefined ? [] : [{ label, key: label + group, schema, under }],
  );
}

function compareConditions(name: string, before: Value, after: Value): Comparison {
  const { kept, removed, added } = pairBy(
    before.parts.all.flatMap(conditionsOf),
    after.parts.all.flatMap(conditionsOf),
    ({ key }) => key,
  );
  return {
    differences: [
      ...removed.map(({ label }) => widens(`The rule ${code(label)} was removed from ${name}.`)),
      ...added.map(({ label }) => narrows(`The rule ${code(label)} was added to ${name}.`)),
    ],
    pairs: kept.map(([old, { label, schema, under }]) => ({
      step: `<${label}>`,
      before: valueOf(before.contract, [old.schema]),
      after: valueOf(after.contract, [schema]),
      under,
    })),
  };
}
