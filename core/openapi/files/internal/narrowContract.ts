import { isObject } from '../../contract/json';
import { allEntries, type Entry } from '../../contract/listEntries';
import type { Contract } from '../../contract/types';
import { walk, type Visit } from '../walk';
import { removeParts, type Removal } from './removeParts';

/** What some pages show of a contract. */
export interface Shown {
  /** Without tags, a reference shows every entry of its kind. */
  references: { kind: Entry['kind']; tags?: string[] }[];
  /** The schemas that blocks name. */
  schemas: string[];
}

/** A copy with only what is shown, or the contract itself if that is all of it. */
export function narrowContract<Whole extends Contract>(contract: Whole, shown: Shown): Whole {
  const isOnNoPage = (entry: Entry): boolean =>
    !shown.references.some(
      ({ kind, tags }) => kind === entry.kind && (tags?.includes(entry.tag) ?? true),
    );
  // A schema that nothing refers to gets a page beside a whole reference alone.
  const isWhole = shown.references.some(({ tags }) => !tags);
  if (isWhole && !allEntries(contract).some(isOnNoPage)) return contract;
  const narrowed = withoutEntries(contract, isOnNoPage, (standalone, { document }) => [
    ...(isWhole ? standalone : []),
    ...shown.schemas.map((name) => document.components?.schemas?.[name]).filter(isObject),
  ]);
  return { ...narrowed, name: `${contract.name} (as its reference pages show it)` };
}

export function withoutEntries<Whole extends Contract>(
  contract: Whole,
  isUnwanted: (entry: Entry) => boolean,
  keep: (standalone: unknown[], copy: Contract) => unknown[] = () => [],
): Whole {
  return withoutParts(contract, (copy) => ({
    hidden: allEntries(copy)
      .filter(isUnwanted)
      .map(({ source }) => source),
    keep: (standalone) => keep(standalone, copy),
  }));
}

/** A copy of a contract, without the parts that `choose` picks in that copy. */
export function withoutParts<Whole extends Contract>(
  contract: Whole,
  choose: (copy: Contract, visits: Visit[]) => Omit<Removal, 'visits'>,
): Whole {
  const document = structuredClone(contract.document);
  const visits = [...walk(document)];
  // Entries are remembered by contract, so the result must be another object than the one read here.
  removeParts(document, { visits, ...choose({ ...contract, document }, visits) });
  return { ...contract, document };
}
