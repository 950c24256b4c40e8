import Papa from 'papaparse';
import { formulaStart, recordColumns } from './csvColumns';
import type { Field } from './fields';
import { hasData, supports, type Provider } from './provider';

/** A provider list in the form that the plugin reads. The BOM tells Excel that it is UTF-8. */
export function toCsv(providers: Provider[], shown: Field[]): string {
  const extras = recordColumns.filter(({ write }) => providers.some((one) => write(one) !== null));
  const header = ['name', ...[...shown, ...extras].map(({ id }) => id)];
  const rows = providers.map((provider) =>
    [
      provider.name,
      ...shown.map((field) => (hasData(provider) ? supports(provider, field) : null)),
      ...extras.map(({ write }) => write(provider)),
    ].map((value) => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : value)),
  );
  const csv = Papa.unparse([header, ...rows], {
    escapeFormulae: formulaStart,
    // Where lists are split at semicolons, an unquoted one would start a cell of its own.
    quotes: (value: unknown) => /[;|]/.test(String(value)),
  });
  return `\uFEFF${csv}\r\n`;
}
