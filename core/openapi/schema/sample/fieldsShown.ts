import type { Contract, Schema } from '../../contract/types';
import { every, keyword, type Parts } from '../collectParts';
import { branchesOf } from './branches';
import { statedIn } from './draft';
import { secretName } from './Precedents';
import { wordsOf } from './subject';

/** An answer shows as many whole levels of objects as hold this many fields together. */
const mostFields = 150;
/** Levels with fewer fields than this are only an envelope, so the next may be larger. */
const envelope = { fields: 12, mostInside: 400 };
const mostLevels = 12;

/** The fields that a person would fill in first, in that order. */
const mainNames = `file name email first_name last_name title subject html text message amount
  currency url description line1 street city country quantity`.split(/\s+/);

/** What a first request has no use for, and what a server sets though the contract does not say so. */
const unwanted =
  /^(client_id|expand|fields|(next_|page_)?cursor|(created|updated|modified)(_at|_on)?)$/;

function firstParts(contract: Contract, schemas: Schema[]): Parts | undefined {
  for (const { parts } of branchesOf(contract, schemas)) return parts;
  return undefined;
}

/** The fields that a made-up value would have, or its items. None if it has an example of its own. */
export function fieldsBelow(contract: Contract, schemas: Schema[], lists = 3): Schema[] {
  const parts = firstParts(contract, schemas);
  if (!parts || statedIn(parts).length > 0) return [];
  const items = every(parts, 'items');
  if (items.length > 0) return lists > 0 ? fieldsBelow(contract, items, lists - 1) : [];
  return every(parts, 'properties').flatMap(Object.values<Schema>);
}

/** How many levels of objects an answer shows whole. It counts no further than it would show. */
export function levelsToShow(contract: Contract, schema: Schema): number {
  let level = fieldsBelow(contract, [schema]);
  let count = level.length;
  for (let levels = 1; levels < mostLevels; levels++) {
    const most = count < envelope.fields ? envelope.mostInside : mostFields;
    const next: Schema[] = [];
    for (const field of level) {
      next.push(...fieldsBelow(contract, [field]));
      if (next.length > 0 && count + next.length > most) return levels;
    }
    [level, count] = [next, count + next.length];
  }
  return mostLevels;
}

export interface OptionalField {
  name: string;
  parts: Parts;
  holdsFields: boolean;
}

/** The optional fields of a short example: a few main ones at its top, and never a credential. */
export function fewOf(optional: OptionalField[], required: number, isTop: boolean): string[] {
  const offered = optional
    .map((field) => ({ ...field, words: wordsOf(field.name).join('_') }))
    .filter(({ words }) => !secretName.test(words) && !unwanted.test(words));
  const rankOf = ({ words, parts, holdsFields }: (typeof offered)[number]): number => {
    if (keyword(parts, 'format') === 'binary') return 0;
    if (mainNames.includes(words) && !holdsFields) return mainNames.indexOf(words) / 100;
    // An object within a request often points at a record, and the top one is given its id.
    if (words === 'id') return isTop ? 4 : 0;
    if (words === 'metadata') return 4;
    if (statedIn(parts).some((value) => value !== keyword(parts, 'default'))) return 1;
    return holdsFields ? 3 : 2;
  };
  const ranked = offered.toSorted((a, b) => rankOf(a) - rankOf(b));
  const room = required === 0 ? 3 : isTop && required < 5 ? 2 : 0;
  if (ranked.length <= room) return ranked.map(({ name }) => name);
  const main = ranked.filter((field) => rankOf(field) <= 1).slice(0, room);
  const chosen = main.length + required > 0 ? main : ranked.slice(0, isTop ? 2 : 1);
  return chosen.map(({ name }) => name);
}
