import { exampleRecord, expected } from '../facts';
import { timeText } from '../shared/dates';
import { announce } from '../shared/events';
import { announceTask, paymentDetails, tasksOfWorkflow, type Work } from '../tasks/workflow';
import type { Category, Connection, Context, DepositAccount, Task } from '../world';
import { announceConnection, connect } from './connections';
import { showRecord } from './files';
import { recordsOf } from './records';

const verified: Category[] = [
  'income',
  'employment',
  'identity',
  'statements',
  'timesheets',
  'accounts',
];
/** Tax forms arrive this long after their task has completed. */
const formSeconds = 3;
const counted: Category[] = ['statements', 'timesheets', 'taxes'];

function connectionOf({ world }: Context, task: Task): Connection | undefined {
  return world.connections.find(({ _id }) => _id === task.connectionId);
}

function outputsOf(task: Task, { reads }: Connection): Category[] {
  if (task.operation === 'deposit') return ['accounts'];
  if (task.operation === 'tax') return ['taxes'];
  return task.isScheduled && reads.taxes ? [...verified, 'taxes'] : verified;
}

function changeDeposit(context: Context, task: Task, connection: Connection): object {
  const { type, amount, action } = task.distribution ?? { type: 'total' };
  const [account] = paymentDetails(context, task).bankAccounts;
  const { routingNumber, accountNumber, type: kind } = expected(account, 'bank account');
  const others = connection.depositAccounts.filter(
    (one) => one.accountNumber !== accountNumber || one.routingNumber !== routingNumber,
  );
  const example = exampleRecord<DepositAccount>(context, 'getDepositAccounts');
  const changed = {
    routingNumber,
    accountNumber,
    type: kind,
    bankName: routingNumber === example.routingNumber ? example.bankName : undefined,
    distributionType: type === 'fixed' ? type : 'percent',
    distributionAmount: type === 'total' ? 100 : (amount ?? 0),
  };
  connection.depositAccounts = action === 'delete' ? others : [changed, ...others];
  return { distributionType: type, distributionAmount: type === 'total' ? undefined : amount };
}

function announceData(context: Context, name: string, task: Task, data: object): void {
  const { _id, connectionId: linkedAccount, operation: product } = task;
  announce(context, name, task, { linkedAccount, task: _id, product, data });
}

function read(context: Context, task: Task, connection: Connection, category: Category): void {
  const isFirst = !connection.reads[category];
  const known = recordsOf(context, connection, category).map(({ key }) => key);
  connection.reads[category] = { at: context.now, task: task._id };
  const records = recordsOf(context, connection, category);
  if (category === 'accounts') {
    const accounts = records.map(({ fields }) => fields);
    return announceData(context, 'deposit-accounts-synced', task, { accounts });
  }
  if (!counted.includes(category)) {
    return announceData(context, `${category}-synced`, task, { [category]: records[0]?.fields });
  }
  announceData(context, `${category}-synced`, task, { count: records.length });
  const added = records.filter(({ key }) => !known.includes(key));
  if (!isFirst && added.length > 0) {
    const shown = added.map((record) => showRecord(context, record));
    announceData(context, `${category}-added`, task, { [category]: shown });
  }
}

function fetchData(context: Context, taskId: string): void {
  const task = expected(
    context.world.tasks.find(({ _id }) => _id === taskId),
    'task',
  );
  const connection = expected(connectionOf(context, task), 'linked account');
  const outputs = (task.outputs = outputsOf(task, connection));
  for (const category of outputs) read(context, task, connection, category);
  announceData(context, 'payroll-data-fetched', task, { outputs });
}

export const payrollJobs = { fetchData };

export const payrollWork: Work = {
  onRefused(context, task) {
    announceTask(context, 'task-authentication-status-updated', task, { authenticated: false });
  },

  onSignedIn(context, task) {
    if (task.method !== 'linked-account') {
      const { _id } = connect(context, task);
      for (const one of tasksOfWorkflow(context, task)) one.connectionId = _id;
    }
    announceTask(context, 'task-authentication-status-updated', task, { authenticated: true });
  },

  savedUsername: (context, task) => connectionOf(context, task)?.username,

  needs: (context, task) =>
    task.operation === 'deposit' && paymentDetails(context, task).bankAccounts.length === 0
      ? ['account']
      : [],

  complete(context, task, report) {
    const connection = expected(connectionOf(context, task), 'linked account');
    const outputs = outputsOf(task, connection);
    connection.lastSuccess = context.now;
    if (task.operation === 'tax') {
      connection.forms = [...new Set([...connection.forms, ...(task.forms ?? ['w2', '1099'])])];
    }
    report(task.operation === 'deposit' ? changeDeposit(context, task, connection) : { outputs });
    if (task.operation === 'tax') context.schedule(formSeconds, 'fetchData', task._id);
    else fetchData(context, task._id);
  },

  fail(context, task, report) {
    report();
    const connection = connectionOf(context, task);
    if (!connection) return;
    connection.lastFailure = context.now;
    if (!task.isScheduled) return;
    const reason = task.failReason;
    if (reason === 'work-status-terminated') {
      connection.valid = false;
      return announceConnection(context, 'linked-account-disconnected', connection, { reason });
    }
    const nextAttemptAt = timeText(connection.nextRefreshAt ?? context.now);
    announceConnection(context, 'linked-account-refresh-failed', connection, {
      reason,
      nextAttemptAt,
    });
  },

  onWorkflowEnd(context, last) {
    const reason = tasksOfWorkflow(context, last).find((task) => task.failReason)?.failReason;
    const status = reason ? 'failed' : 'completed';
    announceTask(context, 'task-workflow-finished', last, { status, reason });
  },
};
