import type { Setting } from 'provider-docs/simulator';
import { findCompany } from '../shared/companies';
import { addMonths, dateText } from '../shared/dates';
import type { Account, AccountData, Context, Plan } from '../world';
import { announceAccounts, exampleAccount } from './showAccount';

interface PlanChange {
  accountId: string;
  change: Partial<Plan>;
}

const planChanges: Record<string, Partial<Plan>> = {
  'cancel-plan': { status: 'cancelled' },
  'pause-plan': { status: 'paused' },
  'change-plan': { description: 'Basic', amount: 9.99 },
};

/** Reads the account at the merchant: the example's bill, charged each month until now. */
export function readBills(context: Setting & { now: number }, account: Account): AccountData {
  const { tags } = findCompany(context, account.companyId);
  const data = account.data ?? { ...exampleAccount(context).account, type: tags.at(-1) ?? 'other' };
  const { billing } = data;
  while (billing.dueDate <= dateText(context.now)) {
    const charged = data.plans.filter(({ status }) => status === 'active');
    billing.amount = charged.reduce((sum, { amount }) => sum + amount, 0);
    if (charged.length > 0) {
      const bill = { date: billing.dueDate, amount: billing.amount, status: 'paid' };
      data.history = [bill, ...data.history].slice(0, 12);
    }
    billing.dueDate = addMonths(billing.dueDate, 1);
    data.items = charged.map(({ description, amount }) => ({
      description: `${description} plan, one month from ${billing.dueDate}`,
      amount,
    }));
  }
  account.lastSyncedAt = context.now;
  return (account.data = data);
}

export const changesPlan = (actionType = ''): boolean => Object.hasOwn(planChanges, actionType);

/** A plan stays as it is to the end of the period that is paid for. */
export function planChange(context: Context, account: Account, actionType: string): void {
  const data = readBills(context, account);
  const { plans, billing } = data;
  const type = actionType.replace('-plan', '');
  for (const plan of plans) plan.pendingChange = { type, startDate: billing.dueDate };
  if (type !== 'change') Object.assign(data, { billing: { ...billing, amount: 0 }, items: [] });
  const seconds = (Date.parse(billing.dueDate) - context.now) / 1000;
  const change = planChanges[actionType];
  context.schedule(Math.ceil(seconds), 'applyPlanChange', { accountId: account._id, change });
}

function applyPlanChange(context: Context, { accountId, change }: PlanChange): void {
  const account = context.world.accounts.find(({ _id }) => _id === accountId);
  if (!account?.data) return;
  for (const plan of account.data.plans) Object.assign(plan, change, { pendingChange: undefined });
  readBills(context, account);
  announceAccounts(context, 'updated', [account]);
}

export const billJobs = { applyPlanChange };
