import { entryOfAnchor } from '../openapi/anchorWithin';

export const removedEntriesFile = 'assets/removed-entries.json';

/** An operation or event that only frozen versions have. */
export interface RemovedEntry {
  title: string;
  /** The last version that had it, and its address there, without the site's base path. */
  version: string;
  to: string;
}

/** By the path of the current reference, and then by anchor. */
export type RemovedEntries = Record<string, Record<string, RemovedEntry>>;

/** What an address once showed, as an anchor of a reference or as a page under it. */
export function findRemoved(
  all: RemovedEntries,
  path: string,
  anchor: string,
): RemovedEntry | undefined {
  const [, parent = '', name = ''] = /^(.*)\/([^/]*)$/.exec(path) ?? [];
  const [entries = {}, wanted] = all[path] ? [all[path], anchor] : [all[parent || '/'], name];
  return entries[entryOfAnchor(wanted, Object.keys(entries)) ?? ''];
}
