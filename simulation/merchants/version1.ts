import {
  schemaParts,
  type EmittedEvent,
  type Setting,
  type SlimContract,
} from 'provider-docs/simulator';
import type { AccountData, Action } from '../world';

interface ShownAccount {
  status?: string;
  account?: AccountData;
  actions?: Action[];
}

export function knowsAction(contract: SlimContract, type: string): boolean {
  return schemaParts(contract, contract.schemas.ActionType).some((part) =>
    part.enum?.includes(type),
  );
}

/** Takes an account as v2 shows it. */
export function accountInV1(v1: SlimContract, shown: ShownAccount): object {
  const { status, account, actions, ...common } = shown;
  const plans = account?.plans?.map(({ pendingChange, ...plan }) => ({
    ...plan,
    pendingChange: pendingChange && { startDate: pendingChange.startDate },
  }));
  return {
    ...common,
    suggestions: undefined,
    connectionStatus: status,
    account: account && { ...account, plans, usage: undefined },
    actions: actions
      ?.filter(({ type }) => knowsAction(v1, type))
      .map(({ id, ...action }) => ({ actionId: id, ...action })),
  };
}

/** Only the accounts in an event differ between the versions. */
export function eventInV1({ contracts }: Setting, { name, payload }: EmittedEvent): unknown {
  const v1 = contracts.find(
    ({ version, events }) => version === 'v1' && events.some((event) => event.name === name),
  );
  const event = payload as { data: { accounts?: ShownAccount[] } };
  if (!v1 || name !== 'pay-link-accounts-updated') return payload;
  // One of v1's own examples has that form already.
  const accounts = event.data.accounts?.map((one) => (one.status ? accountInV1(v1, one) : one));
  return { ...event, data: { ...event.data, accounts } };
}
