import type { Outcome } from '../facts';
import { findUser } from '../shared/access';
import { announce } from '../shared/events';
import { newId } from '../shared/ids';
import type { Context, Task, TaskRequest, User } from '../world';

/** Sends the event of a task's final state, with these fields added to its data. */
type Report = (data?: object) => void;

/** What differs between the tasks of a worker, an employer and a merchant. */
export interface Work {
  onSignedIn?: (context: Context, task: Task) => void;
  onRefused?: (context: Context, task: Task) => void;
  savedUsername?: (context: Context, task: Task) => string | undefined;
  /** The kinds of data that the task must wait for. */
  needs?: (context: Context, task: Task) => string[];
  /** A reason to fail that comes from the world and not from the test user. */
  obstacle?: (context: Context, task: Task) => string | undefined;
  complete: (context: Context, task: Task, report: Report) => void;
  fail: (context: Context, task: Task, report: Report, outcome: Outcome) => void;
  onWorkflowEnd?: (context: Context, last: Task) => void;
}

export type Start = Pick<Task, 'scope' | 'owner' | 'companyId' | 'method'> & Partial<Task>;

export const stepSeconds = 1;

export function startWorkflow(
  context: Context,
  start: Start,
  requests: (TaskRequest & Partial<Task>)[],
): [Task, ...Task[]] {
  const workflow = newId(context);
  const tasks = requests.map((request): Task => ({
    _id: newId(context),
    workflow,
    createdAt: context.now,
    status: 'queued',
    authenticated: false,
    ...start,
    ...request,
  })) as [Task, ...Task[]];
  context.world.tasks.push(...tasks);
  openTask(context, tasks[0]);
  return tasks;
}

export function startedWorkflow({ _id, workflow }: Task): object {
  return { task: _id, taskWorkflow: workflow };
}

/** Only what a caller may set, because the contracts let a request carry other fields too. */
export function asRequested(request: TaskRequest): TaskRequest {
  const { operation, distribution, forms, onComplete, onFail } = request;
  return {
    operation,
    distribution: operation === 'deposit' ? distribution : undefined,
    forms: Array.isArray(forms) ? forms : undefined,
    onComplete,
    onFail,
  };
}

export function openTask(context: Context, task: Task): void {
  announceStatus(context, task);
  context.schedule(stepSeconds, 'start', task._id);
}

export function isFinal({ status, isSkipped = false }: Task): boolean {
  return status === 'completed' || status === 'failed' || isSkipped;
}

export function tasksOfWorkflow({ world }: Context, { workflow }: Task): Task[] {
  return world.tasks.filter((task) => task.workflow === workflow);
}

export function productOf({ operation }: Task): string {
  return { manage: 'present', action: 'paylink' }[operation] ?? operation;
}

export function paymentDetails(context: Context, task: Task): Pick<User, 'bankAccounts' | 'cards'> {
  const user = findUser(context, task.owner);
  const { bankAccounts = [], cards = [] } = task.supplied ?? {};
  return {
    bankAccounts: [...bankAccounts, ...user.bankAccounts],
    cards: [...cards, ...user.cards],
  };
}

export function announceTask(context: Context, name: string, task: Task, data: object): void {
  announce(context, name, task, {
    linkedAccount: task.connectionId,
    task: task._id,
    taskWorkflow: task.workflow,
    publicToken: task.publicToken,
    authenticationMethod: task.method,
    product: productOf(task),
    metadata: task.metadata,
    data,
  });
}

export function announceStatus(context: Context, task: Task, data: object = {}): void {
  const { status, flow } = task;
  announceTask(context, 'task-status-updated', task, { status, flow: flow?.type, ...data });
}
