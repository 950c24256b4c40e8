import type { Column } from '../csvColumns';
import type { Catalog } from '../fields';
import { checkEntries } from '../list/checkEntries';
import { csvEntries } from '../list/csvEntries';
import { Findings, quoted } from '../list/findings';
import { jsonEntries } from '../list/jsonEntries';
import { hasData, type Provider } from '../provider';
import { readListText } from './readListText';

export interface ProviderList {
  /** In order of name. */
  providers: Provider[];
  /** What was read leniently, for the maintainer to see. */
  notes: string[];
  /** The columns of a sheet. A JSON list speaks of everything. */
  columns?: Column[];
}

/**
 * Reads and checks a JSON or CSV provider list. Throws an InputError that lists its mistakes. One
 * that `isPast` may hold fields that the catalog no longer has.
 */
export function readProviders(file: string, catalog: Catalog, isPast = false): ProviderList {
  const findings = new Findings(file, isPast);
  const text = readListText(file, findings);
  if (text.trim() === '') findings.refuse('is empty.');
  const isJson = /\.json$/i.test(file) || /^\s*(\[\s*[{\]]|\{\s*")/.test(text);
  const { entries, columns } = isJson
    ? { entries: jsonEntries(text, findings), columns: undefined }
    : csvEntries(text, catalog, findings);
  if (entries.length === 0) findings.refuse('lists no provider.');
  const providers = checkEntries(entries, catalog, findings);
  if (!isJson) noteBlankRows(providers, findings);
  return { providers, notes: findings.notes, columns };
}

/** A footnote under the table looks just like a provider without data. */
function noteBlankRows(providers: Provider[], findings: Findings): void {
  const blank = providers.filter((provider) => !provider.isDummy && !hasData(provider));
  if (blank.length === 0) return;
  const names = blank.slice(0, 5).map(({ name }) => quoted(name));
  const rest = blank.length > names.length ? ` and ${blank.length - names.length} more` : '';
  findings.note(`no field is filled in for ${names.join(', ')}${rest}: shown as "No data yet".`);
}
