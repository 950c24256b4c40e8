import { testUsers, type Outcome } from '../facts';
import { findCompany, listCompanies } from '../shared/companies';
import { stableId } from '../shared/ids';
import type { Connection, Context } from '../world';

type Fields = Record<string, unknown>;

const otherJob = { jobTitle: 'Courier', payFactor: 0.8 };

const holdsSum = /amount$|^(annualIncome|totalWages)$/i;
const holdsRate = /^(rate|income|hourlyIncome|netHourlyRate)$/;

export function outcomeOf(context: Context, { username = '' }: Connection): Outcome {
  return testUsers(context, 'user-link').get(username) ?? {};
}

function scaled(fields: Fields, factor: number, isScaled: (key: string) => boolean): Fields {
  return JSON.parse(JSON.stringify(fields), (key, value) =>
    typeof value === 'number' && isScaled(key) ? Math.round(value * factor * 100) / 100 : value,
  );
}

/** An example as this worker has it: the job depends on the employer, and the gaps on the test user. */
export function ofWorker(context: Context, connection: Connection, example: Fields): Fields {
  const { lacks = [] } = outcomeOf(context, connection);
  const isOther = findCompany(context, connection.companyId) !== listCompanies(context)[0];
  const fields = isOther
    ? scaled(example, otherJob.payFactor, (key) => holdsSum.test(key) || holdsRate.test(key))
    : { ...example };
  if (isOther && 'jobTitle' in fields) fields.jobTitle = otherJob.jobTitle;
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !lacks.includes(key)));
}

/** A statement for the hours that were worked before its payday. */
export function withHoursWorked(statement: Fields): Fields {
  const factor = 0.5 + (parseInt(stableId(statement.date).slice(0, 4), 16) % 8) / 10;
  return scaled(statement, factor, (key) => holdsSum.test(key) || key === 'hours');
}
