import { reachUser } from '../shared/access';
import { listCompanies, scopeOf } from '../shared/companies';
import { timeText } from '../shared/dates';
import { newId } from '../shared/ids';
import { pageOf, type Page, type Paging } from '../shared/paging';
import { byId, found } from '../shared/refusals';
import type { Account, Call } from '../world';
import { announceAccounts, showAccount, suggestionOf } from './showAccount';
import { knowsAction } from './version1';

export interface ForUser {
  'user-identifier': string;
}

export function ownerOf(call: Call<ForUser>): string {
  return reachUser(call, call.parameters['user-identifier']).identifier;
}

function accountsOf(call: Call<ForUser>): Account[] {
  const owner = ownerOf(call);
  return call.world.accounts.filter((account) => account.owner === owner).reverse();
}

function erase(call: Call, accounts: Account[]): void {
  call.world.accounts = call.world.accounts.filter((account) => !accounts.includes(account));
  if (accounts.length > 0) announceAccounts(call, 'deleted', accounts);
}

function listAccounts(
  call: Call<ForUser & Paging & { companyId?: string; status?: string }>,
): object {
  const { companyId, status } = call.parameters;
  const accounts = accountsOf(call).filter(
    (one) =>
      one.companyId === (companyId ?? one.companyId) && one.status === (status ?? one.status),
  );
  const { data, nextCursor } = pageOf(
    call,
    accounts,
    ({ _id }) => _id,
    (account) => showAccount(call, account, call.contract),
  );
  return { accounts: data, nextCursor };
}

function createAccount(
  call: Call<ForUser, { companyId: string; name?: string } & { company: string }>,
): object {
  const owner = ownerOf(call);
  const { body } = call;
  const { companyId, name } =
    call.contract.version === 'v1' ? { companyId: body.company, name: undefined } : body;
  const merchants = listCompanies(call).filter((company) => scopeOf(company) === 'pay-link');
  const merchant = byId(merchants, 'merchant', companyId);
  const account: Account = {
    _id: newId(call),
    owner,
    companyId,
    name: name ?? merchant.name,
    type: 'manual',
    status: 'initial',
  };
  call.world.accounts.push(account);
  announceAccounts(call, 'created', [account]);
  return { account: showAccount(call, account, call.contract) };
}

function getAccount(call: Call<ForUser & { id: string }>): object {
  const account = byId(accountsOf(call), 'account', call.parameters.id);
  return { account: showAccount(call, account, call.contract) };
}

function deleteAccount(call: Call<ForUser & { id: string }>): object {
  erase(call, [byId(accountsOf(call), 'account', call.parameters.id)]);
  return { success: true };
}

function deleteAllAccounts(call: Call<ForUser>): object {
  const accounts = accountsOf(call);
  erase(call, accounts);
  return { success: true, deletedAccountIds: accounts.map(({ _id }) => _id) };
}

function listActionHistory(call: Call<ForUser & Paging & { accountId?: string }>): Page {
  const { accountId: wanted } = call.parameters;
  const own = accountsOf(call);
  const ids = (wanted === undefined ? own : [byId(own, 'account', wanted)]).map(({ _id }) => _id);
  const tasks = call.world.tasks.filter(
    ({ flow, accountId = '', isSkipped }) =>
      flow && !isSkipped && ids.includes(accountId) && knowsAction(call.contract, flow.type),
  );
  return pageOf(
    call,
    tasks.reverse(),
    ({ _id }) => _id,
    ({ _id, accountId, flow, status, failReason, createdAt }) => ({
      _id: flow?.recordId,
      accountId,
      task: _id,
      type: flow?.type,
      automated: flow?.automated,
      status,
      failReason,
      createdAt: timeText(createdAt),
    }),
  );
}

function reviewSuggestion(
  call: Call<ForUser, { accountId: string; identifier: string; decision: string }>,
): object {
  const { accountId, identifier, decision } = call.body;
  const account = byId(accountsOf(call), 'account', accountId);
  const suggestion = suggestionOf(call, account);
  found(suggestion?.identifier === identifier ? suggestion : undefined, 'suggestion', identifier);
  account.review = { decision, at: call.now };
  announceAccounts(call, 'updated', [account]);
  return { success: true };
}

export const accountHandlers = {
  listAccounts,
  createAccount,
  getAccount,
  deleteAccount,
  deleteAllAccounts,
  listActionHistory,
  reviewSuggestion,
};
