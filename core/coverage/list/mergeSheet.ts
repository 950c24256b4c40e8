import { columnsOf, type Column } from '../csvColumns';
import type { Catalog } from '../fields';
import { defaultId } from '../ids';
import type { Provider } from '../provider';
import { checkEntries } from './checkEntries';
import { quoted, type Entry, type Findings } from './findings';
import { setPath } from './recordPaths';

/** Finds the provider of `list` that another is a newer state of: by its id, or else its name. */
export function counterpartIn(list: Provider[]): (provider: Provider) => Provider | undefined {
  const byId = new Map(list.map((one) => [one._id.toLowerCase(), one]));
  const byName = new Map(list.map((one) => [one.name.toLowerCase(), one]));
  return ({ _id, name }) => byId.get(_id.toLowerCase()) ?? byName.get(name.toLowerCase());
}

interface Sheet {
  providers: Provider[];
  columns: Column[];
  /** Whether a provider that it does not list is gone. */
  isWhole: boolean;
}

/** The list after a sheet: what has a column comes from the sheet, and all else stays as it was. */
export function mergeSheet(
  current: Provider[],
  sheet: Sheet,
  catalog: Catalog,
  findings: Findings,
): Provider[] {
  const columns = columnsOf(catalog);
  const given = new Set(sheet.columns.map(({ id }) => id));
  const counterpart = counterpartIn(current);

  function entryOf(fresh: Provider, old = fresh): Entry {
    const record = {};
    for (const { id, path, write } of columns) {
      const value = write(given.has(id) ? fresh : old);
      if (value !== null) setPath(record, path, value);
    }
    // Links keep working when a row leaves its id out.
    const { _id } = fresh._id === defaultId(fresh.name) ? old : fresh;
    return { record: { ...record, _id }, place: (path) => `${quoted(fresh.name)}, ${path}` };
  }

  const listed = new Set(sheet.providers.map(counterpart));
  const kept = sheet.isWhole ? [] : current.filter((provider) => !listed.has(provider));
  const entries = [
    ...kept.map((provider) => entryOf(provider)),
    ...sheet.providers.map((provider) => entryOf(provider, counterpart(provider))),
  ];
  findings.checkCount(entries.length);
  return checkEntries(entries, catalog, findings);
}
