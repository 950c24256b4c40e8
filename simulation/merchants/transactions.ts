import { briefly, listCompanies, scopeOf, type Named } from '../shared/companies';
import { addDays, addMonths, cursorSeconds, day } from '../shared/dates';
import { stableId } from '../shared/ids';
import type { Call, Context, Transaction } from '../world';
import { ownerOf, type ForUser } from './accounts';

type Matched = Transaction & { company?: Named; confidence?: string };

const cycles = [
  { name: 'weekly', days: 7, slack: 1, next: (date: string) => addDays(date, 7) },
  { name: 'monthly', days: 30, slack: 4, next: (date: string) => addMonths(date, 1) },
  { name: 'quarterly', days: 91, slack: 7, next: (date: string) => addMonths(date, 3) },
  { name: 'yearly', days: 365, slack: 10, next: (date: string) => addMonths(date, 12) },
];

/** A merchant's first word makes a sure match, and its first five letters a doubtful one. */
function match(context: Context, { id, description, amount, date }: Transaction): Matched {
  const text = description.toLowerCase();
  const merchants = listCompanies(context).filter((company) => scopeOf(company) === 'pay-link');
  const named = (letters?: number): Named | undefined =>
    merchants.find(({ name }) =>
      text.includes(name.toLowerCase().replace(/ .*/, '').slice(0, letters)),
    );
  const company = named() ?? named(5);
  const confidence = company && (named() ? 'HIGH' : 'LOW');
  return { id, description, amount, date, company: company && briefly(company), confidence };
}

function newestFirst(call: Call<ForUser>): Matched[] {
  const owner = ownerOf(call);
  return call.world.transactions
    .filter((transaction) => transaction.owner === owner)
    .map((transaction) => match(call, transaction))
    .sort((a, b) => b.date.localeCompare(a.date));
}

function findCompany(call: Call<ForUser, { transactions: Transaction[] }>): object {
  const { world, body } = call;
  const owner = ownerOf(call);
  const sent = new Map(
    body.transactions.map(({ id, description, amount, date }) => [
      id,
      { owner, id, description, amount, date },
    ]),
  );
  const kept = world.transactions.filter((one) => one.owner !== owner || !sent.has(one.id));
  world.transactions = [...kept, ...sent.values()];
  return { data: body.transactions.map((transaction) => match(call, transaction)) };
}

function getMostRecentTransactions(call: Call<ForUser & { limit: number }>): object {
  return { data: newestFirst(call).slice(0, call.parameters.limit) };
}

/** The cycle of the newest charges, and as many of them as keep to it. */
function seriesOf(
  charges: Matched[],
): { cycle: (typeof cycles)[number]; run: Matched[] } | undefined {
  const times = charges.map(({ date }) => Date.parse(date) / day);
  return cycles
    .map((cycle) => {
      const end = times.findIndex(
        (time, index) =>
          index > 0 && Math.abs((times[index - 1] ?? 0) - time - cycle.days) > cycle.slack,
      );
      return { cycle, run: end < 0 ? charges : charges.slice(0, end) };
    })
    .find(({ run }) => run.length >= 3);
}

function listRecurringTransactions(call: Call<ForUser>): unknown {
  const owner = ownerOf(call);
  const charges = newestFirst(call).filter(({ amount }) => amount > 0);
  const all = listCompanies(call).flatMap(({ _id: companyId }) => {
    const series = seriesOf(charges.filter(({ company }) => company?._id === companyId));
    const latest = series?.run[0];
    if (!series || !latest) return [];
    const account = call.world.accounts.find(
      (one) => one.owner === owner && one.companyId === companyId,
    );
    return {
      _id: stableId(owner, companyId),
      company: latest.company,
      accountId: account?._id,
      amount: latest.amount,
      cycle: series.cycle.name,
      lastDate: latest.date,
      nextExpectedDate: series.cycle.next(latest.date),
      transactionIds: series.run.map(({ id }) => id),
    };
  });
  all.sort((a, b) => a.nextExpectedDate.localeCompare(b.nextExpectedDate));
  return call.page(all, { cursorSeconds });
}

export const transactionHandlers = {
  findCompany,
  getMostRecentTransactions,
  listRecurringTransactions,
};
