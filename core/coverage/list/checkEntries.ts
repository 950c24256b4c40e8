import { fieldNotesKey } from '../csvColumns';
import { namesOf, type Catalog } from '../fields';
import { defaultId } from '../ids';
import { packFlags, statsOf, type Provider, type Stats } from '../provider';
import { quoted, type Entry, type Findings } from './findings';
import { eachLeaf } from './recordPaths';
import { noteSchema, recordSchema, type GivenRecord } from './recordSchema';
import { adviceFor } from './unknownField';

const byName = new Intl.Collator('en', { numeric: true });
const day = 24 * 60 * 60 * 1000;

/** The providers of a list, complete and in order of name. Throws an InputError with its mistakes. */
export function checkEntries(entries: Entry[], catalog: Catalog, findings: Findings): Provider[] {
  const read = providerReader(catalog, findings);
  const seen = { name: new Map<string, Entry>(), _id: new Map<string, Entry>() };
  const providers = entries.flatMap((entry) => {
    const provider = read(entry);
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
  return providers.sort((a, b) => byName.compare(a.name, b.name) || (a.name < b.name ? -1 : 1));
}

function providerReader(
  catalog: Catalog,
  findings: Findings,
): (entry: Entry) => Provider | undefined {
  const { fields, capabilities, recordKey, file } = catalog;
  const readFlags = treeReader('coverage', fields, `${recordKey}.`, file, findings);
  const readCapabilities = treeReader('capabilities', capabilities, '', file, findings);
  const readNotes = treeReader(fieldNotesKey, fields, '', file, findings);
  // Somewhere on earth it is already tomorrow.
  const latestDate = new Date(Date.now() + day).toISOString().slice(0, 10);

  return (entry) => {
    const { place } = entry;
    const { data, error } = recordSchema.safeParse(entry.record);
    error?.issues.forEach(({ path, message }) =>
      findings.problem(`${place(path.join('.'))}: ${message}`),
    );
    if (!data) return undefined;
    const { name, isDummy = false, updatedAt = null, branding, publicNote } = data;
    if (!isDummy && updatedAt && updatedAt > latestDate) {
      findings.problem(
        `${place('updatedAt')}: ${updatedAt} is in the future. Give the day of the last check.`,
      );
    }
    const flags = readFlags(data.coverage, entry, asFlag);
    const supported = flags.filter(Boolean).length;
    const offered = readCapabilities(data.capabilities, entry, asFlag);
    const notes = readNotes(data.publicFieldNotes, entry, asNote);
    const noted = fields
      .filter(({ index }) => notes[index])
      .map(({ id, index }) => [id, notes[index]]);
    const stats = (isDummy && givenScore(data)) || statsOf(supported, fields.length);
    checkScore(data, stats, entry, findings);
    return {
      _id: data._id ?? defaultId(name),
      name,
      isDummy,
      updatedAt,
      branding: {
        logo: {
          url: branding?.logo?.url ?? null,
          backgroundColor: branding?.logo?.backgroundColor ?? null,
        },
        color: branding?.color ?? null,
      },
      capabilities: capabilities.map(
        ({ impliedByFields = false }, index) =>
          offered[index] ?? (impliedByFields && supported > 0),
      ),
      ...packFlags(flags),
      analysis: { stats },
      ...(publicNote && { note: publicNote }),
      ...(noted.length > 0 && { fieldNotes: Object.fromEntries(noted) }),
    };
  };
}

type Check<Value> = (given: unknown) => { value: Value } | { fault: string };

const asFlag: Check<boolean> = (value) =>
  typeof value === 'boolean' ? { value } : { fault: 'must be true or false, without quotes.' };

const asNote: Check<string> = (given) => {
  const { data, error } = noteSchema.safeParse(given);
  return error ? { fault: error.issues[0]?.message ?? '' } : { value: data };
};

/** Reads a record's tree under `key` into one value for each item. Null is as good as none. */
function treeReader(
  key: string,
  items: { id: string }[],
  prefix: string,
  file: string,
  findings: Findings,
) {
  const indexOf = new Map(
    items.flatMap((item, index) => namesOf(item).map((name) => [prefix + name, index] as const)),
  );
  return <Value>(tree: object = {}, { place }: Entry, check: Check<Value>) => {
    const values: (Value | undefined)[] = items.map(() => undefined);
    eachLeaf(tree, (path, given) => {
      if (given === null) return;
      const index = indexOf.get(path);
      const at = (): string => place(`${key}.${path}`);
      if (index === undefined) {
        // One message for a name that every record has.
        if (!findings.isFirst(`${key}.${path}`)) return;
        const name = path.startsWith(prefix) ? path.slice(prefix.length) : path;
        const advice = path.startsWith(prefix)
          ? adviceFor(
              name,
              items.map(({ id }) => id),
              file,
            )
          : `Flags stand under ${key}.${prefix.slice(0, -1)}.`;
        return findings.unknownName(`${place(key)}: ${quoted(name)} is unknown.`, advice);
      }
      const checked = check(given);
      if ('fault' in checked) findings.problem(`${at()}: ${checked.fault}`);
      else if (values[index] !== undefined) findings.problem(`${at()}: is given twice.`);
      else values[index] = checked.value;
    });
    return values;
  };
}

/** A provider that is coming soon keeps the score that it was given, by default out of 100. */
function givenScore({ analysis }: GivenRecord): Stats | undefined {
  const { supportedFieldCount, totalFieldCount, percentFieldsSupported } = analysis?.stats ?? {};
  if (supportedFieldCount !== undefined)
    return statsOf(supportedFieldCount, totalFieldCount ?? 100);
  return percentFieldsSupported === undefined ? undefined : statsOf(percentFieldsSupported, 100);
}

function checkScore(record: GivenRecord, stats: Stats, { place }: Entry, findings: Findings): void {
  const score = `${stats.supportedFieldCount} of ${stats.totalFieldCount}`;
  const given = Object.entries(record.analysis?.stats ?? {});
  if (stats.supportedFieldCount > stats.totalFieldCount) {
    findings.problem(`${place('analysis.stats')}: ${score} is more than the total.`);
  } else if (
    given.some(([key, value]) => stats[key as keyof Stats] !== value) &&
    findings.isFirst('score')
  ) {
    findings.note(
      `${place('analysis.stats')}: the given figures are replaced by ${score}. Any others that differ are too.`,
    );
  }
}
