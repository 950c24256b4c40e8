import type { Column } from '../csvColumns';
import type { Catalog } from '../fields';
import { cellReaders, readFlag } from './csvCells';
import { columnFinder, columnLabel, readHeader, type Heading } from './csvHeader';
import { providerRows } from './csvRows';
import { csvTable, type Row } from './csvTable';
import { quoted, type Entry, type Findings } from './findings';
import { setPath } from './recordPaths';

/** The rows of a sheet as records, and the columns that it has. */
export function csvEntries(
  text: string,
  catalog: Catalog,
  findings: Findings,
): { entries: Entry[]; columns: Column[] } {
  const columnNamed = columnFinder(catalog);
  const {
    separator,
    rows: [header, ...below],
  } = csvTable(text, columnNamed, findings);
  if (!header) return { entries: [], columns: [] };
  const headings = readHeader(header, columnNamed, catalog, findings);
  const rows = providerRows(below, { separator, header, headings, columnNamed }, findings);
  const width = headings.findLastIndex(Boolean) + 1;
  const short = rows.filter(({ cells }) => cells.length < width);
  if (short[0]) {
    const others = short.length > 1 ? `, like ${short.length - 1} more,` : '';
    findings.note(
      `row ${short[0].number}${others} has fewer cells than the header; the rest count as empty.`,
    );
  }

  const flagsAt = headings.flatMap((one, index) => (one !== 'own' && one?.field ? index : []));
  const marksOf = ({ cells }: Row): string[] =>
    flagsAt.map((index) => cells[index] ?? '').filter((cell) => readFlag(cell) !== null);
  // Whoever ticks with x says no by leaving a cell empty, unless they left the whole row so.
  const marks = new Set(rows.flatMap(marksOf).map((mark) => mark.toLowerCase()));
  if (marks.size === 1 && marks.has('x')) {
    for (const { cells } of rows.filter(({ cells }) => flagsAt.some((index) => cells[index]))) {
      flagsAt.forEach((index) => (cells[index] ||= 'no'));
    }
  }
  return {
    entries: rows.map((row) => readRow(row, headings, findings)),
    columns: headings.filter((heading) => typeof heading === 'object'),
  };
}

function readRow(row: Row, headings: Heading[], findings: Findings): Entry {
  const columnAt = (index: number): Column | undefined =>
    headings[index] === 'own' ? undefined : headings[index];
  const placeAt = (index: number): string =>
    [`row ${row.number}`, index >= 0 && columnLabel(index), columnAt(index)?.id]
      .filter(Boolean)
      .join(', ');
  const record = {};
  row.cells.forEach((cell, index) => {
    const column = headings[index];
    if (cell === '' || column === 'own') return;
    if (!column) {
      findings.problem(
        `${placeAt(index)}: ${quoted(cell)} has no header. Name the column, or quote a cell that holds the separator.`,
      );
      return;
    }
    const { read, advice } = cellReaders[column.kind];
    const value = read(cell);
    if (value === undefined) {
      findings.problem(`${placeAt(index)}: cannot read ${quoted(cell)}. ${advice}`);
    } else if (value !== null) setPath(record, column.path, value);
  });
  return {
    record,
    place: (path) =>
      placeAt(headings.findIndex((_, index) => columnAt(index)?.path.join('.').startsWith(path))),
  };
}
