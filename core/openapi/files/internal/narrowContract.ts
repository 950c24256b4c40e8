import { isObject, type JsonObject } from '../../contract/json';
import { allEntries, type Entry } from '../../contract/listEntries';
import type { Contract } from '../../contract/types';
import { walk, type Visit } from '../walk';
import { removeParts, type Removal } from './removeParts';

/** What one reference block shows. Without tags or a file, that is every entry of its kinds. */
export interface Selection {
  kinds: readonly Entry['kind'][];
  tags?: string[];
  /** One of a product's several contracts, as the settings name it. */
  file?: string;
}

/** On an operation, it outlasts joining, narrowing and freezing. */
export const originKey = 'x-from-contract';

export function markOrigin(contract: Contract, file: string | undefined): void {
  for (const { source } of allEntries(contract)) Object.assign(source ?? {}, { [originKey]: file });
}

/** A version that was frozen while the product had one contract has no marks. */
export function selects({ kinds, tags, file }: Selection, entry: Entry): boolean {
  const origin = (entry.source as JsonObject | undefined)?.[originKey] ?? file;
  return (
    kinds.includes(entry.kind) && (tags?.includes(entry.tag) ?? true) && (file ?? origin) === origin
  );
}

/** What some pages show of a contract. */
export interface Shown {
  references: Selection[];
  /** The schemas that blocks name. */
  schemas: string[];
}

/** A copy with only what is shown, or the contract itself if that is all of it. */
export function narrowContract<Whole extends Contract>(contract: Whole, shown: Shown): Whole {
  const isOnNoPage = (entry: Entry): boolean =>
    !shown.references.some((selection) => selects(selection, entry));
  // A schema that nothing refers to gets a page beside a whole reference alone.
  const isWhole = shown.references.some(({ tags, file }) => !tags && !file);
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
