import { reachUser } from '../shared/access';
import { listCompanies, scopeOf } from '../shared/companies';
import { cursorSeconds, timeText } from '../shared/dates';
import { newId } from '../shared/ids';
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

function listAccounts(call: Call<ForUser & { companyId?: string }>): unknown {
  const accounts = accountsOf(call)
    .filter(({ companyId }) => companyId === (call.parameters.companyId ?? companyId))
    .map((account) => showAccount(call, account, call.contract));
  return call.page(accounts, { cursorSeconds });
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

function listActionHistory(call: Call<ForUser & { accountId?: string }>): unknown {
  const own = accountsOf(call);
  if (call.parameters.accountId !== undefined) byId(own, 'account', call.parameters.accountId);
  const ids = own.map(({ _id }) => _id);
  const tasks = call.world.tasks.filter(
    ({ flow, accountId = '', isSkipped }) =>
      flow && !isSkipped && ids.includes(accountId) && knowsAction(call.contract, flow.type),
  );
  const history = tasks
    .reverse()
    .map(({ _id, accountId, flow, status, failReason, createdAt }) => ({
      _id: flow?.recordId,
      accountId,
      task: _id,
      type: flow?.type,
      automated: flow?.automated,
      status,
      failReason,
      createdAt: timeText(createdAt),
    }));
  return call.page(history, { cursorSeconds });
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
