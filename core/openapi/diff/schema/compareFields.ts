import type { Schema, SchemaObject } from '../../contract/types';
import { every, keyword } from '../../schema/collectParts';
import { matchesPattern } from '../../schema/matchesPattern';
import {
  breaksBoth,
  code,
  comparePresence,
  narrows,
  pairBy,
  unsure,
  widens,
  type Presence,
} from '../difference';
import { valueOf, type Comparison, type Pair, type SchemaDifference, type Value } from './value';

/** A request has no readOnly fields, and a response no writeOnly ones. */
export type Hidden = 'readOnly' | 'writeOnly';

interface Field extends Presence {
  name: string;
  value: Value;
  describedIn?: SchemaObject;
  requiredIn?: SchemaObject;
}

/** A client is taken to send no field that the old contract left unnamed, unless it named none. */
export function compareFields(
  name: string,
  before: Value,
  after: Value,
  hidden: Hidden,
): Comparison {
  const fieldsOf = (whole: Value): Field[] =>
    namesOf(whole)
      .map((one) => fieldOf(whole, one))
      .filter(({ value }) => !keyword(value.parts, hidden));
  const { kept, removed, added } = pairBy(fieldsOf(before), fieldsOf(after), (one) => one.name);
  const { differences, pairs } = compareUnnamed(name, before, after);
  const note = (at: SchemaObject | undefined, found: SchemaDifference[]): void =>
    void differences.push(...found.map((one) => ({ ...one, at })));
  const label = (field: Field): string => `field ${code(field.name)}`;
  const pairOf = (old: Field, now: Field): Pair => ({
    step: `.${now.name}`,
    before: old.value,
    after: now.value,
  });

  for (const old of removed) {
    const now = fieldOf(after, old.name);
    // A name that stood only under `required` was never a field to remove.
    if (!old.describedIn && !now.describedIn) kept.push([old, now]);
    else note(old.describedIn, comparePresence(label(old), old, undefined));
  }
  for (const now of added) {
    const old = fieldOf(before, now.name);
    const at = now.describedIn ?? now.requiredIn;
    const [presence] = comparePresence(label(now), undefined, now) as [SchemaDifference];
    if (old.value.parts.isNever) {
      const text = presence.text.replace(/\.$/, ', where unknown fields were ruled out.');
      note(at, [{ text, breaks: [...presence.breaks, 'received'] }]);
    } else if (old.value.parts.all.length > 0) {
      note(at, [presence]);
      pairs.push(pairOf(old, now));
    } else if (!now.required && namesOf(before).length === 0) {
      note(at, [unsure(narrows(presence.text.replace(/\.$/, ', where any field was allowed.')))]);
    } else note(at, [presence]);
  }
  for (const [old, now] of kept) {
    const at = old.required === now.required ? now.describedIn : (now.requiredIn ?? old.requiredIn);
    note(at, comparePresence(label(now), old, now));
    pairs.push(pairOf(old, now));
  }
  return { differences, pairs };
}

export function namesOf({ parts }: Value): string[] {
  const described = every(parts, 'properties').flatMap(Object.keys);
  return [...new Set([...described, ...every(parts, 'required').flat()])];
}

/** All that applies to a field: its own schemas, and what each part says of fields it does not name. */
export function fieldOf({ contract, parts }: Value, name: string): Field {
  const describes = ({ properties = {} }: SchemaObject): boolean => Object.hasOwn(properties, name);
  const schemas = parts.all.flatMap((part): Schema[] => {
    const matching = Object.entries(part.patternProperties ?? {})
      .filter(([pattern]) => matchesPattern(pattern, name))
      .map(([, schema]) => schema);
    const own = describes(part) ? [...matching, part.properties?.[name] ?? true] : matching;
    return own.length > 0 ? own : [part.additionalProperties ?? []].flat();
  });
  const value = valueOf(
    contract,
    schemas.length > 0 ? schemas : every(parts, 'unevaluatedProperties'),
  );
  const requiredIn = parts.all.find(({ required }) => required?.includes(name));
  return {
    name,
    value,
    required: requiredIn !== undefined,
    deprecated: keyword(value.parts, 'deprecated'),
    describedIn: parts.all.find(describes),
    requiredIn,
  };
}

/** What a field may hold that neither has a name here nor matches a pattern. */
export function otherFieldsOf({ contract, parts }: Value): Value {
  const additional = every(parts, 'additionalProperties');
  return valueOf(
    contract,
    additional.length > 0 ? additional : every(parts, 'unevaluatedProperties'),
  );
}

function compareUnnamed(name: string, before: Value, after: Value): Comparison {
  const patternsOf = ({ parts }: Value): [string, Schema][] =>
    every(parts, 'patternProperties').flatMap(Object.entries<Schema>);
  const { kept, removed, added } = pairBy(patternsOf(before), patternsOf(after), ([key]) => key);
  const rule = ([pattern]: [string, Schema]): string =>
    `The rule for fields of ${name} that match ${code(pattern)}`;
  const differences = [
    ...removed.map((one) => breaksBoth(`${rule(one)} was removed.`)),
    ...added.map((one) => unsure(breaksBoth(`${rule(one)} was added.`))),
  ];
  const pairs = kept.map(([[, old], [pattern, now]]) => ({
    step: `.{key matching ${pattern}}`,
    before: valueOf(before.contract, [old]),
    after: valueOf(after.contract, [now]),
  }));

  const [old, now] = [otherFieldsOf(before), otherFieldsOf(after)];
  if (old.parts.isNever !== now.parts.isNever) {
    differences.push(
      now.parts.isNever
        ? narrows(`Unknown fields are now refused in ${name}.`)
        : widens(`Unknown fields are now allowed in ${name}.`),
    );
  } else if (old.parts.all.length + now.parts.all.length > 0) {
    pairs.push({ step: '.{any key}', before: old, after: now });
  }
  return { differences, pairs };
}
