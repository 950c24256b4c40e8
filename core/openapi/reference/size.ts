import type { Entry } from '../contract/listEntries';
import type { Contract } from '../contract/types';
import { ShapeReader } from '../schema/ShapeReader';
import { describeSections } from './describeSections';
import type { Part } from './model';

/** Past either of these, one page would hold about a megabyte of HTML. */
export const mostOnOnePage = { entries: 60, fields: 2_500 };

const verdicts = new WeakMap<Contract, Map<string, boolean>>();

export function countFields(parts: Part[]): number {
  const counts = parts.flatMap((part) => {
    if (part.kind === 'responses') return part.responses.map((one) => countFields(one.parts));
    return part.kind === 'fields' ? part.fields.map((one) => 1 + countFields(one.children)) : [];
  });
  return counts.reduce((total, count) => total + count, 0);
}

function exceedsLimits(contract: Contract, entries: Entry[]): boolean {
  if (entries.length > mostOnOnePage.entries) return true;
  const page = { reader: new ShapeReader(contract), links: String };
  let fields = 0;
  return entries.some((entry) => {
    fields += countFields(describeSections(entry, page).flatMap(({ parts }) => parts));
    return entries.length > 1 && fields > mostOnOnePage.fields;
  });
}

export function isTooLarge(contract: Contract, page: string, entries: () => Entry[]): boolean {
  const known = verdicts.get(contract) ?? new Map<string, boolean>();
  verdicts.set(contract, known);
  if (!known.has(page)) known.set(page, exceedsLimits(contract, entries()));
  return known.get(page) ?? false;
}
