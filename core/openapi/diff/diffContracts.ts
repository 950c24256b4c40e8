import { listEntries, type Entry } from '../contract/listEntries';
import type { Contract } from '../contract/types';
import { compareEntry, pathSent, serversOf } from './compareEntry';
import { compareUnused } from './compareUnused';
import { code, pairBy, verdicts, type Finding, type Pairing } from './difference';
import { SchemaComparer } from './schema/SchemaComparer';

export interface Place extends Pick<Finding, 'part' | 'path' | 'verdict'> {
  entry: Entry;
  /** Whether only the old contract has the entry. */
  isGone: boolean;
}

/** One change, with every place where it shows. Its verdict is the worst of theirs. */
export interface Change extends Pick<Finding, 'text' | 'verdict' | 'schema' | 'removed'> {
  /** The worst first, and then the shallowest. */
  places: Place[];
}

const rankOf = ({ verdict }: Pick<Finding, 'verdict'>): number => verdicts.indexOf(verdict);

/** What changed for a client, the worst first. Descriptions, examples and layout do not count. */
export function diffContracts(before: Contract, after: Contract): Change[] {
  const schemas = new SchemaComparer(before, after);
  const changes = new Map<string, Change>();

  function record(findings: Finding[], entry?: Entry, isGone = false): void {
    const listed = new Set<string>();
    for (const finding of findings) {
      const { text, verdict, schema, removed, part, path } = finding;
      // A change to a named schema is one change, whichever ways that schema travels.
      const key = `${text}\n${schema === undefined ? verdict : `in ${schema}`}`;
      const change = changes.get(key) ?? { text, verdict, schema, removed, places: [] };
      changes.set(key, change);
      if (rankOf(finding) < rankOf(change)) change.verdict = verdict;
      const place = [key, verdict, part, schema ?? path].join('\n');
      if (entry && !listed.has(place)) change.places.push({ entry, part, path, verdict, isGone });
      listed.add(place);
    }
  }

  for (const kind of ['operation', 'event'] as const) {
    const { kept, removed, added } = pairEntries(
      listEntries(before, kind),
      listEntries(after, kind),
    );
    const label = (entry: Entry): string => `The ${kind} ${code(nameOf(entry))}`;
    for (const entry of removed)
      record([{ text: `${label(entry)} was removed.`, verdict: 'breaking' }], entry, true);
    for (const entry of added)
      record([{ text: `${label(entry)} was added.`, verdict: 'compatible' }], entry);
    for (const [old, now] of kept) record(compareEntry(old, now, schemas), now);
  }
  record(compareUnused(schemas));

  for (const { places } of changes.values()) {
    const depths = new Map(places.map((place) => [place, place.path?.split('.').length ?? 0]));
    places.sort((a, b) => rankOf(a) - rankOf(b) || Number(depths.get(a)) - Number(depths.get(b)));
  }
  return [...changes.values()].sort((a, b) => rankOf(a) - rankOf(b));
}

function pairEntries(before: Entry[], after: Entry[]): Pairing<Entry> {
  const routeOf = ({ method, name, callback }: Entry): string =>
    `${method} ${pathSent(name)} ${callback ? routeOf(callback.of) : ''}`;
  const byPath = pairBy(before, after, routeOf);
  const byAddress = pairBy(byPath.removed, byPath.added, (entry) => {
    if (entry.kind === 'event') return routeOf(entry);
    const [server = ''] = serversOf(entry);
    return `${entry.method} ${server.replace(/\/$/, '')}${pathSent(entry.name)}`;
  });
  return { ...byAddress, kept: [...byPath.kept, ...byAddress.kept] };
}

export function nameOf({ kind, method, name }: Entry): string {
  return kind === 'event' ? name : `${method.toUpperCase()} ${name}`;
}
