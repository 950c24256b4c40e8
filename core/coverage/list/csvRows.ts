import { readFlag } from './csvCells';
import { columnLabel, type ColumnFinder, type Heading } from './csvHeader';
import type { Row } from './csvTable';
import { quoted, type Findings } from './findings';

export interface Sheet {
  separator: string;
  header: Row;
  headings: Heading[];
  columnNamed: ColumnFinder;
}

const totalsLabel =
  /^((grand|sub|column)[ -]?)?(totals?|sum|count|average)( \w+ed| providers)?:?$/i;
const legalForm = /^(inc|llc|llp|lp|ltd|corp|co|plc|gmbh|ag|s\.?a|n\.?a|b\.?v)\.?$/i;

const isFlagColumn = (heading: Heading): boolean => heading !== 'own' && heading?.kind === 'flag';
const isFreeText = (heading: Heading): boolean =>
  heading === 'own' || (heading?.kind === 'text' && heading.id !== 'name');

/**
 * The rows that are providers. Refuses those that would read without a fault and be wrong: a stray
 * quote swallows the rows after it, and a stray separator moves the marks after it.
 */
export function providerRows(given: Row[], sheet: Sheet, findings: Findings): Row[] {
  const { header, headings } = sheet;
  const lineOf = ({ cells }: Row): string => cells.join('\n').trimEnd();
  const headerLine = lineOf(header);
  // Printed pages repeat their header.
  const rows = given.filter((row) => lineOf(row) !== headerLine);
  const nameAt = headings.findIndex((heading) => heading !== 'own' && heading?.id === 'name');
  const hasFreeText = headings.some(isFreeText);

  for (const [position, row] of rows.entries()) {
    const { number, cells } = row;
    const name = cells[nameAt] ?? '';
    if (isHeader(row, sheet)) {
      findings.refuse(
        `row ${number} is a second header, unlike the one in row ${header.number}. Join the sheets under one header, or give them one at a time with --apply.`,
      );
    }
    const swallower = cells.findIndex((_, index) => holdsCells(row, index, sheet));
    if (swallower >= 0) {
      findings.refuse(
        `row ${number}, ${columnLabel(swallower)}: a quote opens here, and takes in the cells after it. Remove it, or quote the whole cell and write the quote as "".`,
      );
    }
    const isNameSplit = legalForm.test(cells[nameAt + 1] ?? '') && isFreeText(headings[nameAt + 1]);
    if (isNameSplit || (hasFreeText && cells.length > header.cells.length)) {
      findings.problem(
        `row ${number}: a cell seems to hold ${quoted(sheet.separator)}, which moves those after it. Put that cell in quotes.`,
      );
    }
    if (totalsLabel.test(name) || (position === rows.length - 1 && sumsUp(rows, headings))) {
      findings.refuse(
        `row ${number}: ${quoted(name)} is a row of totals, and no provider. Remove it.`,
      );
    }
  }
  findings.stopIfAny();
  return rows;
}

/** A joined sheet may have another separator, and then its header is one cell. */
function isHeader({ cells }: Row, { columnNamed }: Sheet): boolean {
  const pieces = cells.filter((cell) => cell.length > 3).flatMap((cell) => cell.split(/[,;\t|]/));
  if (!pieces.some((piece) => /^\W*name\W*$/i.test(piece))) return false;
  return pieces.some((piece) => columnNamed(piece.replaceAll('"', ''))?.kind === 'flag');
}

/** Whether a cell's text, laid over the columns, puts marks where marks belong. */
function holdsCells(
  { cells }: Row,
  index: number,
  { separator, header, headings }: Sheet,
): boolean {
  const cell = cells[index] ?? '';
  if (!cell.includes(separator)) return false;
  if (!cell.includes('\n') && cells.length >= header.cells.length) return false;
  return cell.split('\n').some((line, position) => {
    const start = position === 0 ? index : 0;
    const marks = line
      .split(separator)
      .filter((_, at) => at > 0 && isFlagColumn(headings[start + at]))
      .map((piece) => piece.trim());
    const isTelling = marks.length > 1 || marks.some(Boolean);
    return isTelling && marks.every((mark) => readFlag(mark) !== undefined);
  });
}

/** Whether the last row counts the yeses above it, in a sheet that marks with words. */
function sumsUp(rows: Row[], headings: Heading[]): boolean {
  const columns = headings.flatMap((heading, index) =>
    heading !== 'own' && heading?.field ? [rows.map(({ cells }) => cells[index] ?? '')] : [],
  );
  const isSum = (column: string[]): boolean => {
    const above = column.slice(0, -1);
    const yeses = String(above.filter(readFlag).length);
    return column.at(-1) === yeses && !above.some((cell) => /^\d/.test(cell));
  };
  return rows.length > 1 && columns.length > 0 && columns.every(isSum);
}
