import {
  checkSchema,
  didYouMean,
  invalidRequest,
  type SignInChoices,
  type SignInRequest,
  type SignInTask,
} from 'provider-docs/simulator';
import { contractOf, testUsers } from '../facts';
import { findAction } from '../merchants/actions';
import { exampleFile } from '../payroll/files';
import { workingToken } from '../shared/access';
import { findCompany, isSearchable, listCompanies, scopeOf } from '../shared/companies';
import { byId, invalidField, wrongState } from '../shared/refusals';
import type { BankAccount, Call, Context, Task, TaskRequest } from '../world';
import { sdkView } from './callbacks';
import { answerPrompt, resumeTasks } from './lifecycle';
import { asRequested, isFinal, productOf, startWorkflow } from './workflow';

interface Reply {
  answer?: string;
  data?: { account?: BankAccount; card?: { number: string } };
}

const scopes = ['user-link', 'pay-link'] as const;

function listSignInChoices(call: Call): SignInChoices {
  const all = new Map(scopes.flatMap((scope) => [...testUsers(call, scope)]));
  return {
    companies: listCompanies(call)
      .filter(isSearchable)
      .map((company) => ({ id: company._id, name: company.name, scopes: [scopeOf(company)] })),
    testUsers: [...all].map(([username, { description }]) => ({
      username,
      description,
      scopes: scopes.filter((scope) => testUsers(call, scope).has(username)),
    })),
  };
}

function simulateSignIn(call: Call<unknown, SignInRequest<TaskRequest>>): object {
  const { tasks, metadata, linkedAccount } = call.body;
  const { owner, value: publicToken } = workingToken(call, call.body.publicToken);
  const scope = scopeOfTasks(call, tasks);
  checkAgainst(call, scope, 'TransactConfig', { publicToken, scope, tasks, metadata });
  const username = call.body.username.replace(/@example\.com$/, '');
  const known = testUsers(call, scope);
  if (!known.has(username)) {
    const advice = didYouMean(username, known.keys());
    throw invalidField('username', 'enum', `must be a test user of ${scope}.${advice}`);
  }

  const requests = tasks.map((task, index): TaskRequest & Partial<Task> => {
    if (task.operation !== 'action') return asRequested(task);
    if (!task.action) throw invalidField(`tasks.${index}.action`, 'required', 'is required');
    return { ...asRequested(task), ...findAction(call, owner, task.action.id) };
  });
  const own = call.world.connections.filter((connection) => connection.owner === owner);
  const companies = listCompanies(call).filter((company) => scopeOf(company) === scope);
  const companyId =
    requests.find((request) => request.companyId)?.companyId ??
    (linkedAccount ? byId(own, 'linked account', linkedAccount).companyId : call.body.companyId);
  const { _id } = byId(companies, `company of ${scope}`, companyId ?? companies[0]?._id ?? '');
  const started = startWorkflow(
    call,
    { scope, owner, companyId: _id, method: 'credentials', username, publicToken, metadata },
    requests,
  );
  return { taskIds: started.map((task) => task._id) };
}

function scopeOfTasks(context: Context, [first]: TaskRequest[]): Task['scope'] {
  const operation = first?.operation ?? '';
  const company = listCompanies(context).find((one) => one.availableProducts.includes(operation));
  if (company) return scopeOf(company);
  return operation === 'action' ? 'pay-link' : 'user-link';
}

function checkAgainst(context: Context, scope: Task['scope'], $ref: string, value: object): void {
  const sent = JSON.parse(JSON.stringify(value));
  const at = { in: 'body', path: $ref === 'DataResponse' ? 'data' : '' } as const;
  const complaints = checkSchema(contractOf(context, scope), { $ref }, sent, at);
  if (complaints.length > 0) throw invalidRequest(complaints);
}

function followSignIn(call: Call<{ taskId: string }>): SignInTask {
  const task = byId(call.world.tasks, 'task', call.parameters.taskId);
  const { _id, workflow, companyId, status, authenticated, failReason, prompt, needs } = task;
  return {
    taskId: _id,
    workflowId: workflow,
    product: productOf(task),
    company: { id: companyId, name: findCompany(call, companyId).name },
    status,
    isFinal: isFinal(task),
    authenticated,
    failReason,
    prompt: prompt && { type: prompt.type, text: prompt.text },
    needs,
    ...sdkView(call, task),
  };
}

function answerSignIn(call: Call<{ taskId: string }, Reply>): SignInTask {
  const task = byId(call.world.tasks, 'task', call.parameters.taskId);
  const { answer, data } = call.body;
  if (task.prompt && answer !== undefined) {
    answerPrompt(call, task, answer);
  } else if (task.needs && data) {
    checkAgainst(call, task.scope, 'DataResponse', data);
    const { account, card } = data;
    task.supplied = {
      bankAccounts: account && task.scope !== 'pay-link' ? [account] : [],
      cards: card && task.scope === 'pay-link' ? [card.number.slice(-4)] : [],
    };
    resumeTasks(call, task.owner);
  } else {
    throw wrongState('The task is not waiting for this.');
  }
  return followSignIn(call);
}

const waitingTask = '65f0a2b37be2d90013a4c89f';

/** What the simulator's reference shows. These are the token and the waiting task of the seed. */
export const controlExamples = {
  simulateSignIn: {
    body: {
      publicToken: 'b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604',
      username: 'test-good',
      tasks: [{ operation: 'verify' }],
    },
  },
  followSignIn: { parameters: { taskId: waitingTask } },
  answerSignIn: { parameters: { taskId: waitingTask } },
  downloadSimulatedFile: { parameters: { name: exampleFile } },
};

export const signInHandlers = { listSignInChoices, simulateSignIn, followSignIn, answerSignIn };
