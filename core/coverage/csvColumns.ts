import { defaultId } from './defaultId';
import type { Provider } from './provider';

export type CellKind = 'text' | 'flag' | 'count' | 'date';

interface RecordColumn {
  /** The header, which is also the path in a provider record. */
  id: string;
  kind: CellKind;
  /** Null when reading an empty cell gives the same. */
  write: (provider: Provider) => string | number | boolean | null;
}

/** The optional columns beside `name` and the fields. */
export const recordColumns: RecordColumn[] = [
  { id: '_id', kind: 'text', write: ({ _id, name }) => (_id === defaultId(name) ? null : _id) },
  { id: 'updatedAt', kind: 'date', write: ({ updatedAt }) => updatedAt },
  { id: 'isDummy', kind: 'flag', write: ({ isDummy }) => isDummy || null },
  {
    id: 'capabilities.userlink.directDeposit',
    kind: 'flag',
    write: ({ capabilities }) => capabilities.userlink.directDeposit,
  },
  {
    id: 'capabilities.userlink.payrollData',
    kind: 'flag',
    write: ({ capabilities }) => capabilities.userlink.payrollData,
  },
  { id: 'branding.color', kind: 'text', write: ({ branding }) => branding.color },
  { id: 'branding.logo.url', kind: 'text', write: ({ branding }) => branding.logo.url },
  {
    id: 'branding.logo.backgroundColor',
    kind: 'text',
    write: ({ branding }) => branding.logo.backgroundColor,
  },
  ...(['supportedFieldCount', 'totalFieldCount'] as const).map((count): RecordColumn => ({
    id: `analysis.stats.${count}`,
    kind: 'count',
    write: ({ isDummy, analysis }) => (isDummy ? analysis.stats[count] : null),
  })),
];

/**
 * Text that a spreadsheet would run. Writing puts an apostrophe before it and reading takes one
 * off, so text that already starts that way needs one too.
 */
export const formulaStart = /^'*[=+\-@]/;
