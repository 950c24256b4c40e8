import { lookUp, refOfMapping } from '../contract/resolve';
import type { Contract, Schema, SchemaObject } from '../contract/types';
import { valuesOfChoice } from './allowedValues';
import { isNull, type Parts } from './collectParts';

export interface RawChoice {
  heading: string;
  /** A value takes the shape of one of the options. Otherwise they are conditions on it. */
  isAlternative: boolean;
  options: { label?: string; schema: Schema }[];
}

/** Every keyword that holds further schemas for the same value, as labelled groups. */
export function listChoices(contract: Contract, parts: Parts): RawChoice[] {
  return parts.all.flatMap((part) => [...alternatives(contract, part, parts), ...conditions(part)]);
}

function alternatives(contract: Contract, part: SchemaObject, parts: Parts): RawChoice[] {
  if (!part.oneOf && !part.anyOf && !part.discriminator) return [];
  const by = part.discriminator ? `, told apart by ${part.discriminator.propertyName}` : '';
  const groups: [string, Schema[] | undefined, number][] = [
    [`One of${by}`, part.oneOf, 2],
    [`Any of${by}`, part.anyOf, 2],
    [`One of${by}`, part.oneOf || part.anyOf ? undefined : subtypesOf(contract, part), 1],
  ];
  return groups.flatMap(([heading, all = [], fewest]) => {
    const options = all.filter((option) => !isNull(option));
    // A subtype inherits its parent's list of subtypes, but has made the choice already.
    const isChosen = options.some((option) =>
      parts.all.includes(targetOf(contract, option) as SchemaObject),
    );
    const isInherited =
      isChosen && parts.all.indexOf(part) < parts.all.findLastIndex((p) => p.allOf);
    if (options.length < fewest || isInherited) return [];
    if (valuesOfChoice(contract, all)) return [];
    return [{ heading, isAlternative: true, options: options.map((schema) => ({ schema })) }];
  });
}

/** A discriminator without oneOf: its mapping names the subtypes, or they extend it with allOf. */
export function subtypesOf(contract: Contract, parent: SchemaObject): Schema[] {
  const refTo = (name: string): SchemaObject => ({ $ref: refOfMapping(name) });
  const { mapping = {}, defaultMapping = [] } = parent.discriminator ?? {};
  const mapped = [...Object.values(mapping), defaultMapping].flat();
  const extending = Object.entries(contract.document.components?.schemas ?? {})
    .filter(
      ([, schema]) =>
        typeof schema === 'object' &&
        schema.allOf?.some((base) => targetOf(contract, base) === parent),
    )
    .map(([name]) => name);
  const refs = [...mapped, ...extending].map(refTo);
  return [...new Map(refs.map((ref) => [ref.$ref, ref])).values()].filter(
    (ref) => targetOf(contract, ref) !== parent,
  );
}

function targetOf(contract: Contract, schema: Schema): unknown {
  return typeof schema === 'object' && schema.$ref ? lookUp(contract, schema.$ref) : schema;
}

function conditions(part: SchemaObject): RawChoice[] {
  const group = (heading: string, labelled: [string, Schema | undefined][]): RawChoice[] => {
    const options = labelled.flatMap(([label, schema]) =>
      schema === undefined ? [] : [{ label, schema }],
    );
    return options.length > 0 ? [{ heading, isAlternative: false, options }] : [];
  };
  return [
    ...group('Conditions', [
      ['If', part.if],
      ['Then', part.then],
      ['Otherwise', part.else],
      ...Object.entries(part.dependentSchemas ?? {}).map(([name, schema]): [string, Schema] => [
        `When ${name} is present`,
        schema,
      ]),
    ]),
    ...group('Restrictions', [
      ['Must not match', part.not],
      ['Each key', part.propertyNames],
      ['At least one item', part.contains],
      ['Decoded content', part.contentSchema],
    ]),
  ];
}
