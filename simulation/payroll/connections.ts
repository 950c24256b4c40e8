import { checkOwner, reachUser } from '../shared/access';
import { briefly, findCompany } from '../shared/companies';
import { day, daySeconds, timeText } from '../shared/dates';
import { announce } from '../shared/events';
import { newId } from '../shared/ids';
import { byId } from '../shared/refusals';
import { startWorkflow } from '../tasks/workflow';
import type { Call, Connection, Context, Task } from '../world';

const refreshesKept = 30;

/** Continuous access is on, so every sign-in leaves a linked account or repairs one. */
export function connect(context: Context, { owner, companyId, username }: Task): Connection {
  const { connections } = context.world;
  let connection = connections.find((one) => one.owner === owner && one.companyId === companyId);
  if (!connection) {
    const nothingRead = { depositAccounts: [], forms: [], reads: {} };
    connections.push(
      (connection = { _id: newId(context), owner, companyId, valid: false, ...nothingRead }),
    );
  }
  connection.username = username;
  if (connection.valid) return connection;
  connection.valid = true;
  announceConnection(context, 'linked-account-connected', connection, { transactRequired: false });
  planRefresh(context, connection);
  return connection;
}

export function announceConnection(
  context: Context,
  name: string,
  connection: Connection,
  data: object,
): void {
  announce(context, name, connection, { linkedAccount: connection._id, data });
}

export function planRefresh(
  { now, schedule }: Pick<Context, 'now' | 'schedule'>,
  connection: Connection,
): void {
  connection.nextRefreshAt = now + day;
  schedule(daySeconds, 'refreshConnection', connection._id);
}

function refreshConnection(context: Context, connectionId: string): void {
  const { world, now } = context;
  const connection = byId(world.connections, 'linked account', connectionId);
  // A connection that was ended and made again has a newer schedule than this one.
  if (!connection.valid || connection.nextRefreshAt !== now) return;
  const earlier = world.tasks.filter(
    (task) => task.isScheduled && task.connectionId === connectionId,
  );
  const dropped = new Set(earlier.slice(0, 1 - refreshesKept));
  world.tasks = world.tasks.filter((task) => !dropped.has(task));
  const { owner, companyId } = connection;
  startWorkflow(
    context,
    { scope: 'user-link', owner, companyId, method: 'linked-account', connectionId },
    [{ operation: 'verify', isScheduled: true }],
  );
  planRefresh(context, connection);
}

function show(context: Context, connection: Connection): object {
  const { _id, valid, lastSuccess, lastFailure } = connection;
  const company = findCompany(context, connection.companyId);
  return {
    _id,
    valid,
    transactRequired: !valid,
    lastSuccess: lastSuccess === undefined ? undefined : timeText(lastSuccess),
    lastFailure: lastFailure === undefined ? null : timeText(lastFailure),
    company: briefly(company),
    connector: company.connector && briefly(company.connector),
  };
}

function connectionsOf(call: Call<{ identifier: string }>): Connection[] {
  const { identifier } = reachUser(call, call.parameters.identifier);
  return call.world.connections.filter(({ owner }) => owner === identifier);
}

function listLinkedAccounts(call: Call<{ identifier: string }>): object {
  return { data: connectionsOf(call).map((connection) => show(call, connection)) };
}

function getLinkedAccount(call: Call<{ identifier: string }>): object {
  const connection = byId(call.world.connections, 'linked account', call.parameters.identifier);
  checkOwner(call, connection.owner);
  return { data: show(call, connection) };
}

function endMonitoring(call: Call<{ identifier: string }>): object {
  for (const connection of connectionsOf(call).filter(({ valid }) => valid)) {
    connection.valid = false;
    announceConnection(call, 'linked-account-disconnected', connection, {});
  }
  return { success: true };
}

export const connectionHandlers = { listLinkedAccounts, getLinkedAccount, endMonitoring };
export const connectionJobs = { refreshConnection };
