import { listCompanies } from '../shared/companies';
import { newId, stableId } from '../shared/ids';
import { found, wrongState } from '../shared/refusals';
import type { Account, Action, Context, Task } from '../world';

const manual = ['connect-account', 'view-account'];

export function hasChangeablePlan({ data }: Account): boolean {
  return (
    data?.plans.some(({ status, pendingChange }) => status === 'active' && !pendingChange) ?? false
  );
}

export function actionsOf(account: Account): Action[] {
  const onPlan = account.data ? ['cancel-plan', 'change-plan', 'pause-plan'] : [];
  const types =
    account.status === 'connected' ? [...onPlan, 'refresh', 'view-account'] : ['connect-account'];
  return types.map((type) => ({
    id: account.actionIds?.[type] ?? stableId(account._id, type),
    type,
    automated: !manual.includes(type),
    disabled: onPlan.includes(type) && !hasChangeablePlan(account),
  }));
}

/** An action of one of the user's accounts, or else one that a merchant offers before a sign-in. */
export function findAction(
  context: Context,
  owner: string,
  actionId: string,
): Pick<Task, 'companyId' | 'accountId' | 'flow'> {
  const offers = [
    ...context.world.accounts
      .filter((account) => account.owner === owner)
      .flatMap((account) =>
        actionsOf(account).map((one) => ({
          ...one,
          companyId: account.companyId,
          accountId: account._id,
        })),
      ),
    ...listCompanies(context).flatMap(({ _id, availableActions = [] }) =>
      availableActions.map((one) => ({
        ...one,
        automated: true,
        disabled: false,
        companyId: _id,
        accountId: undefined,
      })),
    ),
  ];
  const offer = offers.find(({ id }) => id === actionId);
  const { companyId, accountId, type, automated } = found(offer, 'action of this user', actionId);
  if (offer?.disabled) {
    throw wrongState(
      `The action ${type} is disabled, because the plan has ended or is about to change.`,
    );
  }
  return { companyId, accountId, flow: { recordId: newId(context), type, automated } };
}
