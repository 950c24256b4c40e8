import { formulaStart, type CellKind } from '../csvColumns';

interface CellReader {
  /** Undefined when the cell cannot be read, and null when it says that nobody knows. */
  read: (cell: string) => unknown;
  advice: string;
}

export const cellReaders: Record<CellKind, CellReader> = {
  text: {
    read: (cell) => (cell.startsWith("'") && formulaStart.test(cell) ? cell.slice(1) : cell),
    advice: 'Use text.',
  },
  flag: {
    read: readFlag,
    advice:
      'Use yes or no, true or false, 1 or 0, or x; for what is not known, ? or an empty cell.',
  },
  count: {
    read: (cell) => (/^\d+([.,]0{1,2})?$/.test(cell) ? parseInt(cell, 10) : undefined),
    advice: 'Use a whole number.',
  },
  date: { read: readDate, advice: 'Write the date as YYYY-MM-DD, which has only one meaning.' },
};

export function readFlag(cell: string): boolean | null | undefined {
  if (/^(\?*|unknown|not known|#?n\/a)$/i.test(cell)) return null;
  if (/^(yes|y|true|x|1([.,]0)?)$/i.test(cell)) return true;
  return /^(no|n|false|0([.,]0)?)$/i.test(cell) ? false : undefined;
}

/** Spreadsheets rewrite dates. One with the year last is taken only if it reads one way. */
function readDate(given: string): string | undefined {
  const cell = withNumberedMonth(given);
  const [, first = '', mark, second = '', third = ''] =
    /^(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?:[T ]\d\d?:.*)?$/.exec(cell) ?? [];
  const iso = (year: string, month: string, day: string): string =>
    `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (first.length === 4) return iso(first, second, third);
  if (third.length !== 4 && third.length !== 2) return undefined;
  const year = third.padStart(4, '20');
  if (mark === '.') return iso(year, second, first);
  if (+second > 12) return iso(year, first, second);
  // A short year may also stand first, as in 25/03/26.
  const isDayFirst = third.length === 4 && (+first > 12 || +first === +second);
  return isDayFirst ? iso(year, second, first) : undefined;
}

const months =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

/** "21 Oct 2026", "21-Oct-26" and "October 21st, 2026" become "21.10.2026". */
function withNumberedMonth(cell: string): string {
  const [name = '', ...others] = cell.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const month = months.findIndex((one) => name && one.startsWith(name)) + 1;
  const [first = '', second = '', ...rest] = cell.match(/\d+/g) ?? [];
  if (month === 0 || others.length + rest.length > 0) return cell;
  return first.length === 4 ? `${first}-${month}-${second}` : `${first}.${month}.${second}`;
}
