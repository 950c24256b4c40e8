import { stringifyJson } from '../../contract/json';
import type { Schema } from '../../contract/types';
import { allowedValues } from '../../schema/allowedValues';
import { collectParts, every, keyword } from '../../schema/collectParts';
import { listMembers } from '../../schema/listMembers';
import { code, narrows, unsure, widens, type Difference } from '../difference';
import { mayAlsoMatch } from './mayAlsoMatch';
import { alternativesIn, coversTypes, typesOfValue, type Comparison, type Value } from './value';

interface Option {
  /** The option together with everything that stands beside the choice. */
  value: Value;
  name?: string;
  types: string[];
  /** Its fields, required names and keywords, with the value of a field that can have only one. */
  traits: Map<string, string | undefined>;
}

/** Splits a oneOf or anyOf into its options, and pairs each with the most alike on the other side. */
export function compareChoices(name: string, before: Value, after: Value): Comparison {
  const [olds, nows] = [optionsOf(before), optionsOf(after)];
  const partners = pairOptions(olds, nows);
  const isAlone = (option: Option): boolean => !partners.has(option);
  // A value of one side that also matches another option of the other side's oneOf is refused there.
  const rivalsIn = (whole: Value, options: Option[], others: Option[]): Option[] =>
    isExclusive(whole)
      ? options.filter((rival) =>
          others.some((one) => partners.get(one) !== rival && mayAlsoMatch(one.value, rival.value)),
        )
      : [];
  const [oldRivals, newRivals] = [rivalsIn(before, olds, nows), rivalsIn(after, nows, olds)];

  const label = (option: Option): string => code(option.name ?? (option.types.join() || 'any'));
  const overlap = (
    rivals: Option[],
    other: Value,
    strict: Difference,
    doubt: Difference,
  ): Difference[] => {
    if (rivals.length > 0 && other.choices.length > 0 && !isExclusive(other)) return [strict];
    return rivals.some((rival) => isAlone(rival) || !isExclusive(other)) ? [unsure(doubt)] : [];
  };
  const differences = [
    ...olds
      .filter(isAlone)
      .map((old) => narrows(`The alternative ${label(old)} of ${name} was removed.`)),
    ...nows
      .filter(isAlone)
      .map((now) => widens(`The alternative ${label(now)} was added to ${name}.`)),
    ...overlap(
      newRivals,
      before,
      narrows(`Exactly one alternative of ${name} must now match, where several could.`),
      narrows(`A value of ${name} may now match two alternatives, which ${code('oneOf')} refuses.`),
    ),
    ...overlap(
      oldRivals,
      after,
      widens(`Several alternatives of ${name} may now match, where exactly one had to.`),
      widens(`A value that matched two alternatives of ${name} may now be valid.`),
    ),
  ];
  const pairs = olds.flatMap((old): Comparison['pairs'] => {
    const now = partners.get(old);
    if (!now) return [];
    const under = oldRivals.includes(old) || newRivals.includes(now) ? 'overlap' : undefined;
    return [{ step: now.name ? `<${now.name}>` : '', before: old.value, after: now.value, under }];
  });
  return { differences, pairs };
}

/** Each option's partner, from either side. */
function pairOptions(olds: Option[], nows: Option[]): Map<Option, Option> {
  const partners = new Map<Option, Option>();
  const candidates = olds
    .flatMap((old) => nows.map((now) => ({ old, now, score: likeness(old, now) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  for (const { old, now } of candidates) {
    if (!partners.has(old) && !partners.has(now)) partners.set(old, now).set(now, old);
  }
  return partners;
}

/** Whether the next choice is a oneOf with no discriminator to tell its options apart. */
function isExclusive({ parts, choices: [choice] }: Value): boolean {
  const first = choice?.options[0]?.schema;
  return parts.all.some(
    ({ oneOf, discriminator }) => !discriminator && first !== undefined && oneOf?.includes(first),
  );
}

function optionsOf(whole: Value): Option[] {
  const { contract, parts } = whole;
  const [choice, ...laterChoices] = whole.choices;
  const schemas = choice?.options.map(({ schema }) => schema) ?? oneForEachType(whole);
  return schemas.map((schema) => {
    const own = collectParts(contract, [schema], new Set(parts.all));
    const value: Value = {
      contract,
      schemas: [...whole.schemas, schema],
      parts: { ...own, all: [...parts.all, ...own.all], isNever: parts.isNever || own.isNever },
      choices: [...laterChoices, ...alternativesIn(contract, own)],
      isOption: true,
    };
    const name = choice ? (own.name ?? keyword(own, 'title')) : parts.name;
    return { value, name, types: typesOfValue(value), traits: traitsOf(value) };
  });
}

/** `type: [string, integer]` is a choice too. */
function oneForEachType(value: Value): Schema[] {
  const types = typesOfValue(value);
  return types.length > 1 ? types.map((type) => ({ type })) : [true];
}

function traitsOf({ contract, parts }: Value): Option['traits'] {
  const traits: Option['traits'] = new Map();
  for (const { name, schemas } of listMembers(parts, [])) {
    const values = allowedValues(contract, collectParts(contract, schemas));
    traits.set(`field ${name}`, values?.length === 1 ? stringifyJson(values[0]?.value) : undefined);
  }
  const itemTypes = every(collectParts(contract, every(parts, 'items')), 'type');
  const marks = {
    required: every(parts, 'required').flat(),
    format: every(parts, 'format'),
    pattern: every(parts, 'pattern'),
    items: [...itemTypes, collectParts(contract, every(parts, 'items')).name ?? []].flat(),
    value: allowedValues(contract, parts)?.map(({ value }) => stringifyJson(value)) ?? [],
    bound: ['minimum', 'maximum', 'minLength', 'maxLength'].flatMap((key) => every(parts, key)),
  };
  for (const [kind, values] of Object.entries(marks)) {
    values.forEach((value) => traits.set(`${kind} ${value}`, undefined));
  }
  return traits;
}

/** Zero for two options that cannot be the same one. */
function likeness(old: Option, now: Option): number {
  const shared = [...old.traits.keys()].filter((trait) => now.traits.has(trait));
  const overlap = shared.length / (old.traits.size + now.traits.size - shared.length) || 0;
  if (old.name !== undefined && old.name === now.name) return 4 + overlap;

  const typesFit = [coversTypes(old.types, now.types), coversTypes(now.types, old.types)];
  const areToldApart = shared.some((trait) => {
    const [a, b] = [old.traits.get(trait), now.traits.get(trait)];
    return a !== undefined && b !== undefined && a !== b;
  });
  const areStrangers = old.types.includes('object') && old.traits.size > 0 && shared.length === 0;
  if (!typesFit.includes(true) || areToldApart || areStrangers) return 0;
  const areBare = old.traits.size + now.traits.size === 0;
  return typesFit.filter(Boolean).length + (areBare ? 1 : overlap);
}
