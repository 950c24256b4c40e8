import Papa from 'papaparse';
import { columnNamed } from './csvHeader';
import type { Findings } from './findings';

const separators = [',', ';', '\t', '|'];
const headerSearchLines = 50;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** The header and the rows under it, trimmed, without empty rows. */
export function csvTable(text: string, findings: Findings): Row[] {
  const lines = text.split('\n', headerSearchLines);
  const { line, separator } = findHeader(lines, findings);
  const above = lines.slice(0, line);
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
      const cells = data.map((cell) => cell.replaceAll('\u200B', '').trim());
      if (cells.some(Boolean)) rows.push({ number, cells });
      findings.checkCount(rows.length - 1);
    },
  });
  return rows;
}

/** The header is the line, and its separator the one, that gives the most known columns. */
function findHeader(lines: string[], findings: Findings): { line: number; separator: string } {
  const candidates = lines.flatMap((text, line) =>
    separators.map((separator) => {
      const start = tightenQuotes(text.slice(0, 20_000), separator);
      const [cells = []] = Papa.parse<string[]>(start, { delimiter: separator }).data;
      return { line, separator, known: cells.filter(columnNamed).length };
    }),
  );
  const [best] = candidates.sort((a, b) => b.known - a.known);
  if (best && best.known > 0) return best;
  return findings.refuse(
    `has no header in its first ${headerSearchLines} rows. It needs a row such as "name,income.annualIncome".`,
  );
}

/** Papa Parse takes a quote that follows a space for part of the text. */
function tightenQuotes(text: string, separator: string): string {
  const space = separator === '\t' ? '[ \u00A0]*' : '[ \u00A0\t]*';
  const quotedCell = new RegExp(`(^|[${separator}])${space}("[^"]*(?:""[^"]*)*")${space}`, 'gm');
  return text.includes('"') ? text.replace(quotedCell, '$1$2') : text;
}
