import path from 'node:path';
import { isFile } from '../../files/tree';
import { partialName } from '../csvColumns';
import type { Catalog } from '../fields';
import { Findings } from '../list/findings';
import { listChanges, type Changes } from '../list/listChanges';
import { mergeSheet } from '../list/mergeSheet';
import { toRecord } from '../list/toRecord';
import { plural } from '../plural';
import { readProviders } from './readProviders';

export interface TakenSheet {
  /** The new text of the portal's list. */
  text: string;
  changes: Changes;
  notes: string[];
}

/** What the list in `currentFile` becomes with a new sheet or list. Nothing is written. */
export function takeSheet(currentFile: string, file: string, catalog: Catalog): TakenSheet {
  const { providers, columns, notes } = readProviders(file, catalog);
  const isWhole =
    !columns ||
    (!path.basename(file).startsWith(partialName) &&
      catalog.categories.every(({ id }) => columns.some(({ field }) => field?.category === id)));
  // Only a whole sheet may drop the flags of a field that the owner has since removed.
  const current = isFile(currentFile) ? readProviders(currentFile, catalog, isWhole) : undefined;
  const before = current?.providers ?? [];
  const after = columns
    ? mergeSheet(before, { providers, columns, isWhole }, catalog, new Findings(file))
    : providers;
  const kept = after.length - providers.length;
  if (kept > 0) {
    notes.push(
      `${file}: it is a part of the list, so ${plural(kept, catalog.noun, catalog.plural)} that it leaves out will stay.`,
    );
  }
  // Stored figures would go stale with the next new field.
  const records = after.map((provider) => ({
    ...toRecord(provider, catalog),
    analysis: provider.isDummy ? provider.analysis : undefined,
  }));
  return {
    text: `${JSON.stringify(records, null, 2)}\n`,
    changes: listChanges(before, after, catalog),
    notes: [...(current?.notes ?? []), ...notes],
  };
}
