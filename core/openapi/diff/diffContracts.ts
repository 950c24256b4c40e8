import { listEntries, type Entry } from '../contract/listEntries';
import type { Contract } from '../contract/types';
import { compareEntry, pathSent, serversOf } from './compareEntry';
import { code, pairBy, type Finding } from './difference';
import { SchemaComparer } from './schema/SchemaComparer';

export interface Place extends Pick<Finding, 'part' | 'path'> {
  entry: Entry;
  /** Whether only the old contract has the entry. */
  isGone: boolean;
}

/** One change, with every place where it shows. */
export interface Change extends Pick<Finding, 'text' | 'isBreaking'> {
  places: Place[];
}

/** What changed for a client. Descriptions, examples and the layout of the files do not count. */
export function diffContracts(before: Contract, after: Contract): Change[] {
  const schemas = new SchemaComparer(before, after);
  const changes = new Map<string, Change>();
  const listed = new Set<string>();

  function record(entry: Entry, { text, isBreaking, part, path }: Finding, isGone = false): void {
    const key = `${isBreaking} ${text}`;
    const place = [key, entry.anchor, isGone, part, path].join('\n');
    if (listed.has(place)) return;
    listed.add(place);
    const change = changes.get(key) ?? { text, isBreaking, places: [] };
    change.places.push({ entry, part, path, isGone });
    changes.set(key, change);
  }

  for (const kind of ['operation', 'event'] as const) {
    const byPath = pairBy(
      listEntries(before, kind),
      listEntries(after, kind),
      ({ method, name }) => `${method} ${pathSent(name)}`,
    );
    const { kept, removed, added } = pairBy(byPath.removed, byPath.added, (entry) => {
      const [server = ''] = serversOf(entry);
      return `${entry.method} ${server.replace(/\/$/, '')}${pathSent(entry.name)}`;
    });
    for (const entry of removed) {
      record(
        entry,
        { text: `The ${kind} ${code(nameOf(entry))} was removed.`, isBreaking: true },
        true,
      );
    }
    for (const entry of added) {
      record(entry, { text: `The ${kind} ${code(nameOf(entry))} was added.`, isBreaking: false });
    }
    for (const [old, now] of [...byPath.kept, ...kept]) {
      for (const finding of compareEntry(old, now, schemas)) record(now, finding);
    }
  }
  return [...changes.values()];
}

export function nameOf({ kind, method, name }: Entry): string {
  return kind === 'event' ? name : `${method.toUpperCase()} ${name}`;
}
