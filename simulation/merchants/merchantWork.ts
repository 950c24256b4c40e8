import { expected } from '../facts';
import { billingPartner, findCompany } from '../shared/companies';
import { newId } from '../shared/ids';
import { paymentDetails, startWorkflow, tasksOfWorkflow, type Work } from '../tasks/workflow';
import type { Account, Context, Task } from '../world';
import { hasChangeablePlan } from './actions';
import { changesPlan, planChange, readBills } from './bills';
import { announceAccounts } from './showAccount';

function accountOf({ world }: Context, task: Task): Account | undefined {
  return world.accounts.find(({ _id }) => _id === task.accountId);
}

function paymentMethodOf(
  context: Context,
  task: Task,
): { type: string; lastFour: string } | undefined {
  const { cards, bankAccounts } = paymentDetails(context, task);
  if (cards[0]) return { type: 'card', lastFour: cards[0] };
  return bankAccounts[0] && { type: 'bank', lastFour: bankAccounts[0].accountNumber.slice(-4) };
}

/** A sign-in connects an account that is waiting for one, before it reuses or adds an account. */
function connect(context: Context, task: Task): void {
  const { owner, companyId, username } = task;
  const { accounts } = context.world;
  const known = accounts.filter((one) => one.owner === owner && one.companyId === companyId);
  const existing =
    accountOf(context, task) ??
    known.findLast(({ status }) => status !== 'connected') ??
    known.at(-1);
  const { name } = findCompany(context, companyId);
  const account = existing ?? {
    _id: newId(context),
    owner,
    companyId,
    name,
    type: 'linked',
    status: 'initial',
  };
  if (!existing) accounts.push(account);
  for (const one of tasksOfWorkflow(context, task)) one.accountId ??= account._id;
  // An action on a connected account runs on the saved session.
  if (account.status === 'connected' && task.flow) return;
  Object.assign(account, { status: 'connected', username });
  announceAccounts(context, existing ? 'updated' : 'created', [account]);
}

export const merchantWork: Work = {
  onSignedIn: connect,

  savedUsername: (context, task) => accountOf(context, task)?.username,

  needs: (context, task) =>
    task.operation === 'switch' && !paymentMethodOf(context, task) ? ['card'] : [],

  obstacle(context, task) {
    const account = accountOf(context, task);
    // Deleting an account erases its session too.
    if (!account) return 'auth-expired';
    const hasNoPlan = account.data && !hasChangeablePlan(account);
    return changesPlan(task.flow?.type) && hasNoPlan ? 'subscription-inactive' : undefined;
  },

  complete(context, task, report) {
    const account = expected(accountOf(context, task), 'account');
    if (task.flow && changesPlan(task.flow.type)) {
      planChange(context, account, task.flow.type);
      report();
      const { scope, owner, companyId, accountId, metadata } = task;
      const session = { method: 'linked-account', authenticated: true } as const;
      const start = { scope, owner, companyId, accountId, metadata, ...session };
      startWorkflow(context, start, [{ operation: 'present' }]);
      return;
    }
    const data = readBills(context, account);
    const paymentMethod = task.operation === 'switch' ? paymentMethodOf(context, task) : undefined;
    if (paymentMethod) {
      const others = data.paymentMethods
        .filter(({ lastFour }) => lastFour !== paymentMethod.lastFour)
        .map((method) => ({ ...method, isPrimary: false }));
      data.paymentMethods = [{ ...paymentMethod, isPrimary: true }, ...others];
    }
    report({ paymentMethod });
    announceAccounts(context, 'updated', [account]);
  },

  fail(context, task, report, { billedByPartner, disconnects }) {
    report({ managedBy: billedByPartner ? billingPartner : undefined });
    const account = accountOf(context, task);
    if (!account || !task.authenticated) return;
    if (billedByPartner) account.partnerId = billingPartner._id;
    if (disconnects) account.status = 'disconnected';
    announceAccounts(context, 'updated', [account]);
  },
};
