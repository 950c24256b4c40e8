import { isRecord } from 'provider-docs/simulator';
import { exampleRecord } from '../facts';
import { findCompany } from '../shared/companies';
import { addDays, dateText, day } from '../shared/dates';
import { stableId } from '../shared/ids';
import type { Category, Connection, Context } from '../world';
import { ofWorker, outcomeOf, withHoursWorked } from './workers';

export type Fields = Record<string, unknown>;

/** A record with what identifies it among the others of its kind. */
export interface PayrollRecord {
  key: string;
  fields: Fields;
  file?: { field: string; _id: string; title: string };
}

type Source = (context: Context, connection: Connection, at: number) => PayrollRecord[];

const payPeriodDays = 14;
const statementsKept = 26;
const range = (length: number): number[] => Array.from({ length }, (_item, index) => index);

function fileOf(connection: Connection, field: string, title: string): PayrollRecord['file'] {
  return { field, title, _id: connection.fileIds?.[title] ?? stableId(connection._id, title) };
}

export const paystubTitle = (date: unknown): string => `Pay statement of ${date}`;
export const formTitle = (type: unknown, year: unknown): string => `Form ${type} for ${year}`;

/** The days from the example's payday to the last payday before a time. */
function paydayShift(context: Context, at: number): number {
  const { date } = exampleRecord<{ date: string }>(context, 'getStatements');
  return Math.floor((at - Date.parse(date)) / day / payPeriodDays) * payPeriodDays;
}

function withDatesMoved(fields: Fields, days: number): Fields {
  return JSON.parse(JSON.stringify(fields), (_key, value) =>
    typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value)
      ? addDays(value.slice(0, 10), days) + value.slice(10)
      : value,
  );
}

/** Makes each total for the year so far the sum of that year's statements. */
function withYearToDate(statement: Fields, earlier: Fields | undefined): Fields {
  const add = (now: unknown, before: unknown): unknown => {
    if (Array.isArray(now)) return now.map((one, index) => add(one, Object(before)[index]));
    if (!isRecord(now)) return now;
    const fields = Object.entries(now).map(([key, value]) => {
      const each = /^ytd/.test(key) && now[key.replace(/^ytd./, key.charAt(3).toLowerCase())];
      const sofar = Object(before)[key];
      if (typeof each !== 'number') return [key, add(value, sofar)];
      return [key, Math.round((each + (sofar ?? 0)) * 100) / 100];
    });
    return Object.fromEntries(fields);
  };
  const isSameYear = String(earlier?.date).slice(0, 4) === String(statement.date).slice(0, 4);
  return add(statement, isSameYear ? earlier : undefined) as Fields;
}

const exampleOf = (context: Context, connection: Connection, operationId: string): Fields =>
  ofWorker(context, connection, exampleRecord(context, operationId));

const sources: Record<Category, Source> = {
  accounts: (_context, { depositAccounts }) =>
    depositAccounts.map((account) => ({ key: '', fields: { ...account } })),

  identity: (context, connection) => [
    { key: '', fields: exampleOf(context, connection, 'getIdentity') },
  ],

  income: (context, connection, at) => [
    {
      key: '',
      fields: withDatesMoved(exampleOf(context, connection, 'getIncome'), paydayShift(context, at)),
    },
  ],

  employment(context, connection) {
    const job = exampleOf(context, connection, 'getEmployment');
    const name = `${findCompany(context, connection.companyId).name} LLC`;
    return [{ key: '', fields: { ...job, employer: { ...Object(job.employer), name } } }];
  },

  statements(context, connection, at) {
    const example = exampleOf(context, connection, 'getStatements');
    const shift = paydayShift(context, at);
    const { variablePay } = outcomeOf(context, connection);
    const statements: Fields[] = [];
    // The oldest statement's totals need the paydays before it, of which a year has at most 27.
    for (let back = statementsKept + 26; back >= 0; back--) {
      const moved = withDatesMoved(example, shift - back * payPeriodDays);
      statements.unshift(
        withYearToDate(variablePay ? withHoursWorked(moved) : moved, statements[0]),
      );
    }
    return statements.slice(0, statementsKept).map((fields) => {
      const file = fileOf(connection, 'paystub', paystubTitle(fields.date));
      return { key: String(fields.date), fields, file };
    });
  },

  timesheets(context, _connection, at) {
    const example = exampleRecord<{ date: string }>(context, 'getTimesheets');
    const yesterday = (Date.parse(dateText(at)) - Date.parse(example.date)) / day - 1;
    return range(90)
      .map((back) => withDatesMoved(example, yesterday - back))
      .filter(({ date }) => new Date(String(date)).getUTCDay() % 6 !== 0)
      .map((fields) => ({ key: String(fields.date), fields }));
  },

  taxes(context, connection, at) {
    const example = exampleOf(context, connection, 'getTaxes');
    // A year's forms come out at the end of the next January.
    const latest = new Date(at - 31 * day).getUTCFullYear() - 1;
    const forms: Fields[] = [
      ...range(2).map((back) => ({ ...example, year: latest - back })),
      { type: '1099', year: latest - 2, totalWages: 18_400 },
    ];
    return forms
      .filter(({ type }) => connection.forms.includes(String(type)))
      .map((fields) => ({
        key: String(fields.year),
        fields,
        file: fileOf(connection, 'form', formTitle(fields.type, fields.year)),
      }));
  },
};

/** What the last read of one kind of data found, newest first. */
export function recordsOf(
  context: Context,
  connection: Connection,
  category: Category,
): PayrollRecord[] {
  const read = connection.reads[category];
  if (!read) return [];
  return sources[category](context, connection, read.at).map((record) => ({
    ...record,
    fields: { ...record.fields, task: record.file && read.task, linkedAccount: connection._id },
  }));
}
