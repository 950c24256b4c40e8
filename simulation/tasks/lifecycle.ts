import { testUsers, type Outcome } from '../facts';
import { merchantWork } from '../merchants/merchantWork';
import { employerWork } from '../payroll/employers';
import { payrollWork } from '../payroll/payrollWork';
import { findUser } from '../shared/access';
import { newId } from '../shared/ids';
import type { Context, Task } from '../world';
import {
  announceStatus,
  isFinal,
  openTask,
  stepSeconds,
  tasksOfWorkflow,
  type Work,
} from './workflow';

const patienceSeconds = 300;

/** The simulator's own way to provoke what no test user does. */
export const unknownSsn = '000000000';
const wrongCode = '000000';

const promptTexts: Record<string, string> = {
  code: 'Enter the code sent to your phone.',
  question: 'What was the name of your first school?',
};

function workOf({ scope }: Task): Work {
  return { 'user-link': payrollWork, 'employer-link': employerWork, 'pay-link': merchantWork }[
    scope
  ];
}

function outcomeOf(context: Context, task: Task, username = task.username): Outcome {
  return testUsers(context, task.scope).get(username ?? '') ?? {};
}

/** The outcome of the user who signs in now, or else of the one whose saved session is used. */
function failingOutcome(context: Context, task: Task): Outcome | undefined {
  const operation = task.flow?.type === 'connect-account' ? 'present' : task.operation;
  return [task.username, workOf(task).savedUsername?.(context, task)]
    .map((username) => outcomeOf(context, task, username ?? ''))
    .find(
      ({ fails, operations, distributions }) =>
        fails &&
        (operations?.includes(operation) ?? true) &&
        (distributions?.includes(task.distribution?.type ?? '') ?? true),
    );
}

function start(context: Context, task: Task): void {
  task.status = 'processing';
  announceStatus(context, task, { previousStatus: 'queued' });
  context.schedule(stepSeconds, task.authenticated ? 'work' : 'signIn', task._id);
}

function signIn(context: Context, task: Task): void {
  if (task.method === 'co-auth') {
    const isKnown = findUser(context, task.owner).identity?.ssn !== unknownSsn;
    return isKnown ? ask(context, task, 'code') : refuse(context, task, 'identity-not-found');
  }
  const { fails, atSignIn, prompt } = outcomeOf(context, task);
  if (fails && atSignIn) return refuse(context, task, fails);
  return prompt ? ask(context, task, prompt) : accept(context, task);
}

function ask(context: Context, task: Task, type: string): void {
  task.prompt = { _id: newId(context), type, text: promptTexts[type] ?? type };
  context.schedule(patienceSeconds, 'abandon', task.prompt._id);
}

export function answerPrompt(context: Context, task: Task, answer: string): void {
  task.prompt = undefined;
  if (task.method === 'co-auth' && answer === wrongCode) ask(context, task, 'code');
  else accept(context, task);
}

function abandon(context: Context, promptId: string): void {
  const task = context.world.tasks.find(({ prompt }) => prompt?._id === promptId);
  if (task) finish(context, task, { fails: 'user-abandon' });
}

function refuse(context: Context, task: Task, fails: string): void {
  workOf(task).onRefused?.(context, task);
  finish(context, task, { fails });
}

function accept(context: Context, task: Task): void {
  for (const one of tasksOfWorkflow(context, task)) one.authenticated = true;
  workOf(task).onSignedIn?.(context, task);
  context.schedule(stepSeconds, 'work', task._id);
}

function work(context: Context, task: Task): void {
  const needs = workOf(task).needs?.(context, task) ?? [];
  if (needs.length === 0) return finish(context, task, failingOutcome(context, task));
  if (!task.needs) context.schedule(patienceSeconds, 'stopWaiting', task._id);
  task.needs = needs;
}

/** Lets the user's tasks that wait for data go on, if they now have it. */
export function resumeTasks(context: Context, owner: string): void {
  const waiting = context.world.tasks.filter((task) => task.owner === owner && task.needs);
  for (const task of waiting) work(context, task);
}

function stopWaiting(context: Context, task: Task): void {
  const fails = task.scope === 'pay-link' ? 'device-disconnected' : 'session-timeout';
  finish(context, task, { fails });
}

function finish(context: Context, task: Task, outcome: Outcome = {}): void {
  const { obstacle, complete, fail, onWorkflowEnd } = workOf(task);
  task.prompt = task.needs = undefined;
  task.failReason = outcome.fails ?? obstacle?.(context, task);
  task.status = task.failReason ? 'failed' : 'completed';
  const report = (data: object = {}): void =>
    announceStatus(context, task, {
      previousStatus: 'processing',
      reason: task.failReason,
      ...data,
    });
  if (task.failReason) fail(context, task, report, outcome);
  else complete(context, task, report);

  const left = tasksOfWorkflow(context, task).filter((one) => !isFinal(one));
  const [next] = left;
  if (next && (task.failReason ? task.onFail : task.onComplete) !== 'finish') {
    if (task.authenticated) return openTask(context, next);
    // The tasks share one sign-in, so each of them fails as the first did.
    return context.schedule(stepSeconds, 'failLikewise', next._id);
  }
  for (const one of left) one.isSkipped = true;
  onWorkflowEnd?.(context, task);
}

function failLikewise(context: Context, task: Task): void {
  announceStatus(context, task);
  task.status = 'processing';
  announceStatus(context, task, { previousStatus: 'queued' });
  finish(context, task, { fails: tasksOfWorkflow(context, task)[0]?.failReason });
}

function onOpenTask(
  step: (context: Context, task: Task) => void,
): (context: Context, taskId: string) => void {
  return (context, taskId) => {
    const task = context.world.tasks.find(({ _id }) => _id === taskId);
    if (task && !isFinal(task)) step(context, task);
  };
}

export const taskJobs = {
  start: onOpenTask(start),
  signIn: onOpenTask(signIn),
  work: onOpenTask(work),
  stopWaiting: onOpenTask(stopWaiting),
  failLikewise: onOpenTask(failLikewise),
  abandon,
};
