import Papa from 'papaparse';
import { readFlag } from './csvCells';
import type { ColumnFinder } from './csvHeader';
import { limits, type Findings } from './findings';

const separators = [',', ';', '\t', '|'];
const headerSearchLines = 50;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Table {
  separator: string;
  /** The header and the rows under it, trimmed, without empty rows. */
  rows: Row[];
}

export function csvTable(text: string, columnNamed: ColumnFinder, findings: Findings): Table {
  const lines = text.split('\n', headerSearchLines);
  const { line, separator, flagCount } = findHeader(lines, columnNamed, findings);
  const above = lines.slice(0, line);
  const data = above.findIndex((title) => {
    const marks = cellsOf(title, separator).filter((cell) => typeof readFlag(cell) === 'boolean');
    return marks.length > flagCount / 2;
  });
  if (data >= 0) {
    findings.refuse(
      `row ${data + 1} holds marks, but the header is in row ${line + 1}. Move the header to the top.`,
    );
  }
  if (above.some((title) => /[\p{L}\p{N}]/u.test(title))) {
    findings.note(`the header is in row ${line + 1}; what stands above it is taken as a title.`);
  }

  const rows: Row[] = [];
  let number = line;
  const body = text.slice(above.reduce((length, title) => length + title.length + 1, 0));
  Papa.parse<string[]>(tightenQuotes(body, separator), {
    delimiter: separator,
    newline: '\n',
    // The fast mode splits the whole text first, even one that is far past the limit.
    fastMode: false,
    step({ data, errors }) {
      number += 1;
      if (errors.length > 0) {
        findings.refuse(
          `row ${number}: a quoted cell is not closed properly. Write a quote inside it as "".`,
        );
      }
      if (data.some((cell) => cell.length > limits.cell)) {
        findings.refuse(
          `row ${number}: a cell is longer than the limit of ${limits.cell.toLocaleString('en')} characters.`,
        );
      }
      const cells = data.map((cell) => cell.replaceAll('\u200B', '').trim());
      if (cells.some(Boolean)) rows.push({ number, cells });
      findings.checkCount(rows.length - 1);
    },
  });
  return { separator, rows };
}

function cellsOf(line: string, separator: string): string[] {
  const start = tightenQuotes(line.slice(0, limits.cell), separator);
  const [cells = []] = Papa.parse<string[]>(start, { delimiter: separator }).data;
  return cells.map((cell) => cell.trim());
}

/**
 * The header is the first line with several known columns, or else the first with one. A later,
 * fuller one would turn the providers above it into a title.
 */
function findHeader(
  lines: string[],
  columnNamed: ColumnFinder,
  findings: Findings,
): { line: number; separator: string; flagCount: number } {
  const candidates = lines.flatMap((text, line) =>
    separators
      .map((separator) => {
        const known = cellsOf(text, separator).flatMap((cell) => columnNamed(cell) ?? []);
        const flagCount = known.filter(({ field }) => field).length;
        return { line, separator, flagCount, known: known.length };
      })
      .sort((a, b) => b.known - a.known),
  );
  return (
    candidates.find(({ known }) => known > 1) ??
    candidates.find(({ known }) => known > 0) ??
    findings.refuse(
      `has no header in its first ${headerSearchLines} rows. It needs a row with "name" and the fields' dotted names.`,
    )
  );
}

/** Papa Parse takes a quote that follows a space for part of the text. */
function tightenQuotes(text: string, separator: string): string {
  const space = separator === '\t' ? '[ \u00A0]*' : '[ \u00A0\t]*';
  // Each doubled quote costs the matcher a step of its stack, so it stops where cells do.
  const quotedCell = `"[^"]*(?:""[^"]*){0,${limits.cell}}"`;
  const padded = new RegExp(`(^|[${separator}])${space}(${quotedCell})${space}`, 'gm');
  return text.includes('"') ? text.replace(padded, '$1$2') : text;
}
