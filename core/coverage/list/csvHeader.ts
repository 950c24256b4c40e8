import { distance } from 'fastest-levenshtein';
import { didYouMean } from '../../problems/nearest';
import { columnsOf, fieldNotesKey, type Column } from '../csvColumns';
import { namesOf, type Catalog } from '../fields';
import type { Row } from './csvTable';
import { quoted, type Findings } from './findings';
import { adviceFor } from './unknownField';

/** What stands under a header: a known column, one of the owner's own, or nothing. */
export type Heading = Column | 'own' | undefined;

export type ColumnFinder = (header: string) => Column | undefined;

export const foldHeader = (header: string): string =>
  header.toLowerCase().replace(/[\s\u200B_-]/g, '');

export function columnFinder(catalog: Catalog): ColumnFinder {
  const byHeader = new Map(
    columnsOf(catalog).flatMap((column) =>
      namesOf(column).map((name) => [foldHeader(name), column] as const),
    ),
  );
  return (header) => byHeader.get(foldHeader(header.slice(0, 300)));
}

/** "column 28 (AB)": by number for a text editor, by letters for a spreadsheet. */
export function columnLabel(index: number): string {
  const letters = (n: number): string =>
    (n >= 26 ? letters(Math.floor(n / 26) - 1) : '') + String.fromCharCode(65 + (n % 26));
  return `column ${index + 1} (${letters(index)})`;
}

export function readHeader(
  { number, cells }: Row,
  columnNamed: ColumnFinder,
  catalog: Catalog,
  findings: Findings,
): Heading[] {
  const found = cells.map(columnNamed);
  const hasName = found.some((column) => column?.id === 'name');
  const ids = columnsOf(catalog).map(({ id }) => id);
  const headings = cells.map((cell, index): Heading => {
    if (cell === '') return undefined;
    const place = `row ${number}, ${columnLabel(index)}`;
    const first = found.indexOf(found[index]);
    if (found[index] && first < index) {
      findings.problem(`${place}: ${quoted(cell)} repeats ${columnLabel(first)}. Keep one.`);
    }
    if (found[index]) return found[index];
    const advice =
      adviceOn(cell.slice(0, 100), ids, catalog.file) ?? (!hasName && 'Did you mean "name"?');
    if (advice) findings.problem(`${place}: ${quoted(cell)} is unknown. ${advice}`);
    else findings.note(`${place}: ${quoted(cell)} is no field, so the column is left out.`);
    return 'own';
  });
  if (!hasName) {
    findings.problem(`row ${number}: there is no "name" column. Add one for the providers' names.`);
  }
  findings.stopIfAny();
  const missing = catalog.fields.filter((field) => !found.some((one) => one?.field === field));
  if (missing.length > 0) {
    const some = missing.slice(0, 3).map(({ id }) => id);
    findings.note(
      `${missing.length} of the ${catalog.fields.length} fields have no column, so the sheet says nothing of them: ${some.join(', ')}${missing.length > 3 ? ' and more' : ''}.`,
    );
  }
  return headings;
}

/** Undefined for a column of the owner's own. To leave out any other would lose data. */
function adviceOn(header: string, ids: string[], fieldsFile: string): string | undefined {
  const given = foldHeader(header);
  const isClose = (name: string): boolean => distance(given, name) <= Math.min(3, name.length / 5);
  // A header that lacks only its category is far from the right one by edits alone.
  const endingsOf = (id: string): string[] =>
    foldHeader(id)
      .split('.')
      .map((_, at, steps) => steps.slice(at).join('.'));
  const main = ids.filter((id) => !id.startsWith(fieldNotesKey));
  const exact = main.filter((id) => endingsOf(id).includes(given));
  if (exact.length > 0) return didYouMean(header, exact).trim();
  if (/\S\.\S/.test(header)) return adviceFor(header, ids, fieldsFile);
  const close = main.filter((id) => endingsOf(id).some(isClose));
  return close.length > 0 ? didYouMean(header, close).trim() : undefined;
}
