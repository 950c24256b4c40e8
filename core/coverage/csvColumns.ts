import type { Catalog, Field } from './fields';
import { defaultId } from './ids';
import { supportOf, type Provider } from './provider';

export type CellKind = 'text' | 'flag' | 'count' | 'date';

export interface Column {
  /** The header. */
  id: string;
  formerly?: string[];
  /** Where its cells go in a provider record. */
  path: string[];
  kind: CellKind;
  /** Set where its cells say whether a field is supported. */
  field?: Field;
  /** Null when reading an empty cell gives the same. */
  write: (provider: Provider) => string | number | boolean | null;
}

export const fieldNotesKey = 'publicFieldNotes';

/** Every column that a sheet can have, in the order of a download. */
export function columnsOf({ fields, capabilities, recordKey }: Catalog): Column[] {
  const column = (id: string, kind: CellKind, write: Column['write']): Column => ({
    id,
    path: id.split('.'),
    kind,
    write,
  });
  return [
    column('name', 'text', ({ name }) => name),
    ...fields.map((field): Column => ({
      id: field.id,
      formerly: field.formerly,
      path: ['coverage', recordKey, field.id],
      kind: 'flag',
      field,
      write: (provider) => ({ yes: true, no: false, unknown: null })[supportOf(provider, field)],
    })),
    column('_id', 'text', ({ _id, name }) => (_id === defaultId(name) ? null : _id)),
    column('updatedAt', 'date', ({ updatedAt }) => updatedAt),
    column('isDummy', 'flag', ({ isDummy }) => isDummy || null),
    ...capabilities.map(({ id, impliedByFields }, index) =>
      column(`capabilities.${id}`, 'flag', (provider) => {
        const isImplied = impliedByFields && /[^0]/.test(provider.flags);
        return provider.capabilities[index] || (isImplied ? false : null);
      }),
    ),
    column('branding.color', 'text', ({ branding }) => branding.color),
    column('branding.logo.url', 'text', ({ branding }) => branding.logo.url),
    column(
      'branding.logo.backgroundColor',
      'text',
      ({ branding }) => branding.logo.backgroundColor,
    ),
    ...(['supportedFieldCount', 'totalFieldCount'] as const).map((count) =>
      column(`analysis.stats.${count}`, 'count', ({ isDummy, analysis }) =>
        isDummy ? analysis.stats[count] : null,
      ),
    ),
    column('publicNote', 'text', ({ note }) => note ?? null),
    ...fields.map(({ id, formerly }): Column => ({
      id: `${fieldNotesKey}.${id}`,
      formerly: formerly?.map((old) => `${fieldNotesKey}.${old}`),
      path: [fieldNotesKey, id],
      kind: 'text',
      write: ({ fieldNotes }) => fieldNotes?.[id] ?? null,
    })),
  ];
}

/**
 * Text that a spreadsheet would run. Writing puts an apostrophe before it and reading takes one
 * off, so text that already starts that way needs one too.
 */
export const formulaStart = /^'*[=+\-@]/;

/** How the name of a download begins when it lacks some fields or providers. */
export const partialName = 'coverage-partial';
