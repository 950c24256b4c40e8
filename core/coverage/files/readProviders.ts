import { hasData, type Provider, type Stats } from '../provider';
import { csvEntries } from '../list/csvEntries';
import { Findings, quoted, type Entry } from '../list/findings';
import { jsonEntries } from '../list/jsonEntries';
import { normalise } from '../list/normalise';
import { readListText } from './readListText';
import { recordSchema } from '../list/recordSchema';

export interface ProviderList {
  /** In order of name. */
  providers: Provider[];
  /** What was read leniently, for the maintainer to see. */
  notes: string[];
}

const byName = new Intl.Collator('en', { numeric: true });

/** Reads and checks a JSON or CSV provider list. Throws an InputError that lists its mistakes. */
export function readProviders(file: string): ProviderList {
  const findings = new Findings(file);
  const text = readListText(file, findings);
  if (text.trim() === '') findings.refuse('is empty.');
  const isJson = /\.json$/i.test(file) || /^\s*(\[\s*[{\]]|\{\s*")/.test(text);
  const entries = (isJson ? jsonEntries : csvEntries)(text, findings);
  if (entries.length === 0) findings.refuse('lists no provider.');

  const seen = { name: new Map<string, Entry>(), _id: new Map<string, Entry>() };
  const providers = entries.flatMap((entry) => {
    const provider = checkEntry(entry, findings);
    if (!provider) return [];
    for (const key of ['name', '_id'] as const) {
      const earlier = seen[key].get(provider[key].toLowerCase());
      if (earlier) {
        findings.problem(
          `${entry.place(key)}: ${quoted(provider[key])} is a duplicate of ${earlier.place(key)}. Merge the two, or change one ${key}.`,
        );
        break;
      }
      seen[key].set(provider[key].toLowerCase(), entry);
    }
    return provider;
  });
  findings.stopIfAny();

  providers.sort((a, b) => byName.compare(a.name, b.name) || (a.name < b.name ? -1 : 1));
  if (!isJson) noteBlankRows(providers, findings);
  return { providers, notes: findings.notes };
}

function checkEntry({ record, place }: Entry, findings: Findings): Provider | undefined {
  const { data, error } = recordSchema.safeParse(record);
  error?.issues.forEach(({ path, message }) =>
    findings.problem(`${place(path.join('.'))}: ${message}`),
  );
  if (!data) return undefined;

  const provider = normalise(data);
  const { stats } = provider.analysis;
  const score = `${stats.supportedFieldCount} of ${stats.totalFieldCount}`;
  const given = Object.entries(data.analysis?.stats ?? {});
  if (stats.supportedFieldCount > stats.totalFieldCount) {
    findings.problem(`${place('analysis.stats')}: ${score} is more than the total.`);
  } else if (given.some(([key, value]) => stats[key as keyof Stats] !== value)) {
    findings.note(`${place('analysis.stats')}: the given figures are replaced by ${score}.`);
  }
  return provider;
}

/** A footnote under the table looks just like a provider without data. */
function noteBlankRows(providers: Provider[], findings: Findings): void {
  const blank = providers.filter((provider) => !provider.isDummy && !hasData(provider));
  if (blank.length === 0) return;
  const names = blank.slice(0, 5).map(({ name }) => quoted(name));
  const rest = blank.length > names.length ? ` and ${blank.length - names.length} more` : '';
  findings.note(`no field is filled in for ${names.join(', ')}${rest}: shown as "No data yet".`);
}
