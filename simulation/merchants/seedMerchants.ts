import type { SeedContext } from 'provider-docs/simulator';
import { contractOf, exampleEvent, exampleRecord } from '../facts';
import { addMonths } from '../shared/dates';
import { stableId } from '../shared/ids';
import type { Account, Task, Transaction, World } from '../world';
import { readBills } from './bills';
import { exampleAccount } from './showAccount';

/** The account of the examples, with its charges. Its plan is active, so that it can be cancelled. */
export function seedMerchants(
  context: SeedContext,
  owner: string,
): Pick<World, 'accounts' | 'transactions' | 'tasks'> {
  const { _id, name, company, actions, lastSyncedAt } = exampleAccount(context);
  const account: Account = {
    _id,
    owner,
    name,
    companyId: company._id,
    type: 'linked',
    status: 'connected',
    actionIds: Object.fromEntries(actions.map(({ type, id }) => [type, id])),
  };
  readBills({ ...context, now: Date.parse(lastSyncedAt) }, account);

  const record = exampleRecord<{ _id: string; task: string; createdAt: string }>(
    context,
    'listActionHistory',
  );
  const connected: Task = {
    _id: record.task,
    workflow: stableId(record.task),
    scope: 'pay-link',
    operation: 'action',
    owner,
    companyId: company._id,
    accountId: _id,
    createdAt: Date.parse(record.createdAt),
    status: 'completed',
    method: 'credentials',
    authenticated: true,
    flow: { recordId: record._id, type: 'connect-account', automated: false },
  };
  const event = exampleEvent<{ task: string; taskWorkflow: string }>(
    { ...context, contracts: [contractOf(context, 'pay-link')] },
    'task-status-updated',
    'completed',
  );
  const switched: Task = {
    ...connected,
    _id: event.task,
    workflow: event.taskWorkflow,
    operation: 'switch',
    flow: undefined,
  };

  const { description, amount, date } = exampleRecord<Transaction>(context, 'findCompany');
  const series = exampleRecord<{ transactionIds: string[] }>(context, 'listRecurringTransactions');
  const transactions = series.transactionIds.map((id, back) => ({
    owner,
    id,
    description,
    amount,
    date: addMonths(date, -back),
  }));
  return { accounts: [account], tasks: [connected, switched], transactions };
}
