import type { SlimContract } from 'provider-docs/simulator';
import { contractOf, exampleAnswer, expected } from '../facts';
import { briefly, findCompany } from '../shared/companies';
import { day, timeText } from '../shared/dates';
import { announce } from '../shared/events';
import { isFinal } from '../tasks/workflow';
import type { Account, AccountData, Action, Context } from '../world';
import { actionsOf } from './actions';
import { accountInV1 } from './version1';

export interface ExampleAccount {
  _id: string;
  name: string;
  company: { _id: string };
  lastSyncedAt: string;
  account: AccountData;
  actions: Action[];
  suggestions: { identifier: string; action: Action }[];
}

const snoozeTime = 30 * day;

export function exampleAccount(context: Pick<Context, 'contracts' | 'origin'>): ExampleAccount {
  return exampleAnswer<{ account: ExampleAccount }>(context, 'getAccount').account;
}

/** The example's suggestion, which applies to any account that was read at its merchant. */
export function suggestionOf(
  context: Context,
  account: Account,
): ExampleAccount['suggestions'][number] | undefined {
  const { company, suggestions } = exampleAccount(context);
  return account.data && account.companyId === company._id ? suggestions[0] : undefined;
}

function openSuggestions(context: Context, account: Account): object[] {
  const { review } = account;
  const isReviewed =
    review && (review.decision !== 'snoozed' || context.now < review.at + snoozeTime);
  const suggestion = suggestionOf(context, account);
  const action = actionsOf(account).find(({ type }) => type === suggestion?.action.type);
  return suggestion && action && !action.disabled && !isReviewed ? [{ ...suggestion, action }] : [];
}

export function showAccount(context: Context, account: Account, contract: SlimContract): object {
  const { _id, name, type, status, partnerId, lastSyncedAt, data } = account;
  const shown = {
    _id,
    name,
    company: briefly(findCompany(context, account.companyId)),
    managedBy: partnerId && briefly(findCompany(context, partnerId)),
    type,
    processing: context.world.tasks.some((task) => task.accountId === _id && !isFinal(task)),
    lastSyncedAt: lastSyncedAt === undefined ? undefined : timeText(lastSyncedAt),
    status,
    account: data,
    suggestions: data && openSuggestions(context, account),
    actions: actionsOf(account),
  };
  return contract.version === 'v1' ? accountInV1(contract, shown) : shown;
}

export function announceAccounts(
  context: Context,
  change: 'created' | 'updated' | 'deleted',
  accounts: Account[],
): void {
  const { owner, companyId } = expected(accounts[0], 'account that changed');
  const contract = contractOf(context, 'pay-link');
  const isOneCompany = accounts.every((account) => account.companyId === companyId);
  const data = {
    createdAccountIds: [],
    updatedAccountIds: [],
    deletedAccountIds: [],
    [`${change}AccountIds`]: accounts.map(({ _id }) => _id),
    accounts:
      change === 'deleted' ? [] : accounts.map((one) => showAccount(context, one, contract)),
  };
  const subject = { owner, companyId: isOneCompany ? companyId : undefined };
  announce(context, 'pay-link-accounts-updated', subject, { data });
}
