import { cellReaders } from './csvCells';
import { columnLabel, readHeader, type Column } from './csvHeader';
import { csvTable, type Row } from './csvTable';
import { quoted, type Entry, type Findings } from './findings';
import { setPath } from './recordPaths';

export function csvEntries(text: string, findings: Findings): Entry[] {
  const [header, ...rows] = csvTable(text, findings);
  if (!header) return [];
  const columns = readHeader(header, findings);
  const width = columns.findLastIndex(Boolean) + 1;
  const short = rows.filter(({ cells }) => cells.length < width);
  if (short[0]) {
    const others = short.length > 1 ? `, like ${short.length - 1} more,` : '';
    findings.note(
      `row ${short[0].number}${others} has fewer cells than the header; the rest count as empty.`,
    );
  }
  return rows.map((row) => readRow(row, columns, findings));
}

function readRow(row: Row, columns: (Column | undefined)[], findings: Findings): Entry {
  const placeAt = (index: number): string =>
    [`row ${row.number}`, index >= 0 && columnLabel(index), columns[index]?.id]
      .filter(Boolean)
      .join(', ');
  const record = {};
  row.cells.forEach((cell, index) => {
    if (cell === '') return;
    const column = columns[index];
    if (!column) {
      findings.problem(
        `${placeAt(index)}: ${quoted(cell)} has no header. Name the column, or quote a cell that holds the separator.`,
      );
      return;
    }
    if (column.kind === 'ignored') return;
    const { read, advice } = cellReaders[column.kind];
    const value = read(cell);
    if (value !== undefined) setPath(record, column.path, value);
    else findings.problem(`${placeAt(index)}: cannot read ${quoted(cell)}. ${advice}`);
  });
  return {
    record,
    place: (path) => placeAt(columns.findIndex((column) => column?.path.startsWith(path))),
  };
}
