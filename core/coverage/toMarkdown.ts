import { markdownText } from '../changelog/markdown';
import type { Match } from './applyView';
import { byCategory, type Catalog, type Field } from './fields';
import { capitalise } from './plural';
import { fieldsThatAre, hasData, supportOf, type Provider } from './provider';

export interface OnScreen {
  matches: Match[];
  fields: Field[];
  required: Field[];
  /** Whether the reader's choices leave any provider out. */
  isFiltered: boolean;
  /** How many pages of providers the view has. */
  pages: number;
}

export const fieldList = (fields: Field[]): string =>
  fields.map(({ id }) => `\`${id}\``).join(', ');

/** The percentage, with the number of fields that it cannot speak for. */
export function scoreText(provider: Provider, { fields }: Catalog): string {
  if (provider.isDummy) return 'Coming soon';
  if (!hasData(provider)) return 'No data yet';
  const unknown =
    provider.unknown && `, ${fieldsThatAre('unknown', provider, fields).length} unknown`;
  return `${provider.analysis.stats.percentFieldsSupported}%${unknown ?? ''}`;
}

function verdictOf({ provider, missing, unknown }: Match): string {
  if (provider.isDummy) return '';
  const parts = Object.entries({ Missing: missing, Unknown: unknown })
    .filter(([, fields]) => fields.length > 0)
    .map(([word, fields]) => `${word}: ${fieldList(fields)}`);
  return parts.join('. ') || 'Has all';
}

/** A view as a table with a row for each provider. */
export function toMarkdown(title: string, url: string, view: OnScreen, catalog: Catalog): string {
  const { matches, fields, required, isFiltered, pages } = view;
  const ifRequired = (cell: string): string[] => (required.length > 0 ? [cell] : []);
  const header = [
    capitalise(catalog.noun),
    ...ifRequired('Required fields'),
    'Fields supported',
    'Checked',
    ...fields.map((field) => fieldList([field])),
  ];
  const rows = matches.map((match) => {
    const { provider } = match;
    return [
      markdownText(provider.name),
      ...ifRequired(verdictOf(match)),
      scoreText(provider, catalog),
      provider.updatedAt ?? '',
      ...fields.map((field) => (provider.isDummy ? '' : capitalise(supportOf(provider, field)))),
    ];
  });
  const notices = [
    isFiltered && 'This is a filtered view, not the whole list.',
    pages > 1 && `This is one of ${pages} pages.`,
    required.length > 0 && `Required: ${fieldList(required)}.`,
  ].filter(Boolean);
  const table = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  const notice = notices.length > 0 ? `> ${notices.join(' ')}\n\n` : '';
  return `# ${title}\n\nSource: <${url}>\n\n${notice}${table.join('\n')}\n`;
}

const supportWords = { yes: 'Supported', no: 'Not supported', unknown: 'Unknown' } as const;

/** All that the list says of one provider. */
export function profileMarkdown(provider: Provider, url: string, catalog: Catalog): string {
  const { name, updatedAt, note, fieldNotes = {}, isDummy } = provider;
  const offers = catalog.capabilities.filter((_, index) => provider.capabilities[index]);
  const sections = byCategory(catalog, isDummy ? [] : catalog.fields).map(({ label, fields }) => {
    const lines = (['yes', 'no', 'unknown'] as const).flatMap((support) => {
      const some = fieldsThatAre(support, provider, fields);
      return some.length > 0 ? `- ${supportWords[support]}: ${fieldList(some)}` : [];
    });
    const notes = fields.flatMap(({ id }) =>
      fieldNotes[id] ? `- Note on \`${id}\`: ${markdownText(fieldNotes[id])}` : [],
    );
    return `## ${markdownText(label)}\n\n${[...lines, ...notes].join('\n')}`;
  });
  const paragraphs = [
    `# ${markdownText(name)}`,
    `Source: <${url}>`,
    `Fields supported: ${scoreText(provider, catalog)}. ${updatedAt ? `Checked on ${updatedAt}` : 'Undated'}.`,
    offers.length > 0 && `Capabilities: ${offers.map(({ label }) => label).join(', ')}.`,
    note && markdownText(note),
    ...sections,
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
