import Papa from 'papaparse';
import { columnsOf, fieldNotesKey, formulaStart, partialName, type Column } from './csvColumns';
import type { Catalog, Field } from './fields';
import type { Provider } from './provider';
import type { Coverage } from './summarise';

/** A provider list in the form that the plugin reads. The BOM tells Excel that it is UTF-8. */
export function toCsv(providers: Provider[], shown: Field[], catalog: Catalog): string {
  const isWanted = ({ field, path: [key, noted], write }: Column): boolean => {
    if (field) return shown.includes(field);
    if (key === fieldNotesKey && !shown.some(({ id }) => id === noted)) return false;
    return providers.some((provider) => write(provider) !== null);
  };
  const columns = columnsOf(catalog).filter(isWanted);
  const rows = providers.map((provider) =>
    columns.map(({ field, write }) => {
      const value = write(provider) ?? (field && 'unknown');
      return typeof value === 'boolean' ? (value ? 'yes' : 'no') : value;
    }),
  );
  const csv = Papa.unparse([columns.map(({ id }) => id), ...rows], {
    escapeFormulae: formulaStart,
    // Where lists are split at semicolons, an unquoted one would start a cell of its own.
    quotes: (value: unknown) => /[;|]/.test(String(value)),
  });
  return `\uFEFF${csv}\r\n`;
}

/** A download that lacks some fields or providers says so, as it could be taken for the whole list. */
export function fileNameOf(providers: Provider[], shown: Field[], whole: Coverage): string {
  if (providers.length === whole.providers.length && shown.length === whole.catalog.fields.length) {
    return 'coverage.csv';
  }
  const [category, other] = new Set(shown.map((field) => field.category));
  return `${partialName}${category && !other ? `-${category}` : ''}.csv`;
}
