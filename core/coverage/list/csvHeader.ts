import { distance } from 'fastest-levenshtein';
import { recordColumns, type CellKind } from '../csvColumns';
import { fields } from '../fields';
import { didYouMean } from '../../problems/nearest';
import type { Row } from './csvTable';
import { quoted, type Findings } from './findings';
import { flagPath } from './recordPaths';

export interface Column {
  id: string;
  /** Where its cells go in a provider record. */
  path: string;
  kind: CellKind | 'ignored';
}

const columns: Column[] = [
  { id: 'name', path: 'name', kind: 'text' },
  ...fields.map((field): Column => ({ id: field.id, path: flagPath(field), kind: 'flag' })),
  ...recordColumns.map(({ id, kind }) => ({ id, path: id, kind })),
];

const fold = (header: string): string => header.toLowerCase().replace(/[\s\u200B_-]/g, '');
const byHeader = new Map(columns.map((column) => [fold(column.id), column]));

export const columnNamed = (header: string): Column | undefined => byHeader.get(fold(header));

/** "column 28 (AB)": by number for a text editor, by letters for a spreadsheet. */
export function columnLabel(index: number): string {
  const letters = (n: number): string =>
    (n >= 26 ? letters(Math.floor(n / 26) - 1) : '') + String.fromCharCode(65 + (n % 26));
  return `column ${index + 1} (${letters(index)})`;
}

/** The column under each header. An empty header gives none. */
export function readHeader({ number, cells }: Row, findings: Findings): (Column | undefined)[] {
  const found = cells.map(columnNamed);
  const hasName = found.some((column) => column?.id === 'name');
  cells.forEach((cell, index) => {
    if (cell === '') return;
    const place = `row ${number}, ${columnLabel(index)}`;
    const first = found.indexOf(found[index]);
    if (!found[index] && hasName && !isNearMiss(cell)) {
      findings.note(`${place}: ${quoted(cell)} is no field, so the column is left out.`);
      found[index] = { id: cell, path: '', kind: 'ignored' };
    } else if (!found[index])
      findings.problem(`${place}: ${quoted(cell)} is unknown.${suggest(cell, hasName)}`);
    else if (first < index) {
      findings.problem(`${place}: ${quoted(cell)} repeats ${columnLabel(first)}. Keep one.`);
    }
  });
  if (!hasName) {
    findings.problem(`row ${number}: there is no "name" column. Add one for the providers' names.`);
  }
  findings.stopIfAny();
  const missing = fields.filter(({ id }) => !found.some((column) => column?.id === id));
  if (missing.length > 0) {
    const some = missing
      .slice(0, 3)
      .map(({ id }) => id)
      .join(', ');
    findings.note(
      `${missing.length} of the ${fields.length} fields have no column, and count as not supported: ${some}${missing.length > 3 ? ' and more' : ''}. Is this a partial download?`,
    );
  }
  return found;
}

/** Leaving such a column out would lose data in silence. */
function isNearMiss(header: string): boolean {
  const given = fold(header.slice(0, 100));
  return [...byHeader.keys()].some((known) => {
    const [first, ...rest] = known.split('.');
    const endings = rest.map((_, at) => rest.slice(at).join('.'));
    const isClose = (name: string): boolean =>
      distance(given, name) <= Math.min(3, name.length / 5);
    return [known, ...endings].some(isClose) || (rest.length > 0 && given.startsWith(`${first}.`));
  });
}

/** A header that lacks only its category is far from the right one by edits alone. */
function suggest(header: string, hasName: boolean): string {
  const ids = columns.map(({ id }) => id);
  const endings = ids.filter((id) => fold(id).endsWith(`.${fold(header)}`));
  if (!hasName && endings.length === 0 && !header.includes('.')) return didYouMean('', ['name']);
  return didYouMean(header.slice(0, 100), endings.length > 0 ? endings : ids);
}
