import { exampleRecord } from '../facts';
import { findCompany } from '../shared/companies';
import { addDays, dateText, day } from '../shared/dates';
import { stableId } from '../shared/ids';
import type { Category, Connection, Context } from '../world';

export type Fields = Record<string, unknown>;

/** A record with what identifies it among the others of its kind. */
export interface PayrollRecord {
  key: string;
  fields: Fields;
  file?: { field: string; _id: string; title: string };
}

type Source = (context: Context, connection: Connection, at: number) => PayrollRecord[];

const payPeriodDays = 14;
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

/** Makes the totals for the year so far agree with the number of paydays in it. */
function withYearToDate(statement: Fields): Fields {
  const paydaysBy = (date: string): number =>
    Math.floor((Date.parse(date) - Date.parse(date.slice(0, 4))) / day / payPeriodDays) + 1;
  const paydays = paydaysBy(String(statement.date));
  return JSON.parse(JSON.stringify(statement), function (this: Fields, key, value) {
    const each = /^ytd/.test(key) && this[key.replace(/^ytd./, key.charAt(3).toLowerCase())];
    return typeof each === 'number' ? each * paydays : value;
  });
}

const sources: Record<Category, Source> = {
  accounts: (_context, { depositAccounts }) =>
    depositAccounts.map((account) => ({ key: '', fields: { ...account } })),

  identity: (context) => [{ key: '', fields: exampleRecord(context, 'getIdentity') }],

  income: (context, _connection, at) => [
    {
      key: '',
      fields: withDatesMoved(exampleRecord(context, 'getIncome'), paydayShift(context, at)),
    },
  ],

  employment(context, { companyId }) {
    const job = exampleRecord<{ employer: object }>(context, 'getEmployment');
    const name = `${findCompany(context, companyId).name} LLC`;
    return [{ key: '', fields: { ...job, employer: { ...job.employer, name } } }];
  },

  statements(context, connection, at) {
    const example = exampleRecord<Fields>(context, 'getStatements');
    const shift = paydayShift(context, at);
    return range(26).map((back) => {
      const moved = withDatesMoved(example, shift - back * payPeriodDays);
      const fields = moved.date === example.date ? moved : withYearToDate(moved);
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
    const example = exampleRecord<Fields>(context, 'getTaxes');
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
