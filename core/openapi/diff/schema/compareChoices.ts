import { stringifyJson } from '../../contract/json';
import type { Schema } from '../../contract/types';
import { allowedValues } from '../../schema/allowedValues';
import { collectParts, every, keyword } from '../../schema/collectParts';
import { listMembers } from '../../schema/listMembers';
import { code, narrows, widens, type Difference } from '../difference';
import { alternativesIn, coversTypes, typesOfValue, type Pair, type Value } from './value';

interface Option {
  /** The option together with everything that stands beside the choice. */
  value: Value;
  name?: string;
  types: string[];
  /** Its fields, required names and keywords, with the value of a field that can have only one. */
  traits: Map<string, string | undefined>;
}

/** Splits a oneOf or anyOf into its options, and pairs each with the most alike on the other side. */
export function compareChoices(
  name: string,
  before: Value,
  after: Value,
): { differences: Difference[]; pairs: Pair[] } {
  const [removed, added] = [new Set(optionsOf(before)), new Set(optionsOf(after))];
  const candidates = [...removed]
    .flatMap((old) => [...added].map((now) => ({ old, now, score: likeness(old, now) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const pairs: Pair[] = [];
  for (const { old, now } of candidates) {
    if (!removed.has(old) || !added.has(now)) continue;
    removed.delete(old);
    added.delete(now);
    pairs.push({ step: now.name ? `<${now.name}>` : '', before: old.value, after: now.value });
  }
  const label = (option: Option): string => code(option.name ?? (option.types.join() || 'any'));
  const differences = [
    ...[...removed].map((old) => narrows(`The alternative ${label(old)} of ${name} was removed.`)),
    ...[...added].map((now) => widens(`The alternative ${label(now)} was added to ${name}.`)),
  ];
  return { differences, pairs };
}

function optionsOf(whole: Value): Option[] {
  const { contract, parts } = whole;
  const [choice, ...laterChoices] = whole.choices;
  const schemas = choice?.options.map(({ schema }) => schema) ?? oneForEachType(whole);
  return schemas.map((schema) => {
    const own = collectParts(contract, [schema], new Set(parts.all));
    const value = {
      contract,
      parts: { ...own, all: [...parts.all, ...own.all] },
      choices: [...laterChoices, ...alternativesIn(contract, own)],
    };
    const name = choice ? (own.name ?? keyword(own, 'title')) : parts.name;
    const types = typesOfValue(value).filter((type) => type !== 'null');
    return { value, name, types, traits: traitsOf(value) };
  });
}

/** `type: [string, integer]` is a choice too. */
function oneForEachType(value: Value): Schema[] {
  const types = typesOfValue(value).filter((type) => type !== 'null');
  return types.length > 1 ? types.map((type) => ({ type: [type, 'null'] })) : [true];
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
