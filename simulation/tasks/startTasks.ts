import { Refusal } from 'provider-docs/simulator';
import { reachUser, workingToken } from '../shared/access';
import {
  briefly,
  companiesNamed,
  findCompany,
  isSearchable,
  listCompanies,
} from '../shared/companies';
import { byId, wrongState } from '../shared/refusals';
import type { Call, Distribution, Identity, Task, TaskRequest } from '../world';
import { answerPrompt, unknownSsn } from './lifecycle';
import { reachTask } from './readTasks';
import { asRequested, startedWorkflow, startWorkflow } from './workflow';

interface WorkflowRequest {
  tasks: TaskRequest[];
  metadata?: Record<string, string>;
}

type CoAuthRequest = WorkflowRequest & {
  identifier: string;
  companyId: string;
  connectorId?: string;
};
type LinkedRequest = WorkflowRequest & { linkedAccount: string };

function createTaskWorkflow(call: Call<unknown, CoAuthRequest>): object {
  const { identifier, companyId, connectorId, tasks, metadata } = call.body;
  const { identity } = reachUser(call, identifier);
  const { connector, name } = findCompany(call, companyId);
  if (!connector) throw wrongState(`${name} is a merchant, and has no payroll system.`);
  if (connectorId !== undefined) byId([connector], `payroll system of ${name}`, connectorId);
  if (!identity) throw wrongState('Co-auth needs an access token created with `identity`.');
  const { publicToken } = call.credentials;
  const [first] = startWorkflow(
    call,
    {
      scope: 'user-link',
      owner: identifier,
      companyId,
      method: 'co-auth',
      publicToken: publicToken && workingToken(call, publicToken).value,
      metadata,
    },
    tasks.map(asRequested),
  );
  return startedWorkflow(first);
}

function startLinked(call: Call, { linkedAccount, tasks, metadata }: LinkedRequest): Task {
  const { _id, owner, companyId, valid } = byId(
    call.world.connections,
    'linked account',
    linkedAccount,
  );
  if (!valid) throw new Refusal(400, 'sign-in-needed', 'The user has to sign in again.');
  const [first] = startWorkflow(
    call,
    { scope: 'user-link', owner, companyId, method: 'linked-account', connectionId: _id, metadata },
    tasks.map(asRequested),
  );
  return first;
}

function createTaskWorkflowFromLinkedAccount(call: Call<unknown, LinkedRequest>): object {
  return startedWorkflow(startLinked(call, call.body));
}

function createTask(
  call: Call<unknown, { product: string; linkedAccount: string; distribution?: Distribution }>,
): object {
  const { product: operation, linkedAccount, distribution } = call.body;
  const { _id, status } = startLinked(call, {
    linkedAccount,
    tasks: [{ operation, distribution }],
  });
  return { data: { _id, status } };
}

function sendTaskMessage(
  call: Call<unknown, { taskId: string; promptId: string; answer: string }>,
): object {
  const task = reachTask(call, call.body.taskId);
  if (task.prompt?._id !== call.body.promptId) {
    throw wrongState('The task is not waiting for an answer to this prompt.');
  }
  answerPrompt(call, task, call.body.answer);
  return { success: true };
}

function prescreenTask(
  call: Call<unknown, { company: { id?: string; name?: string }; product: string }>,
): object {
  const { id, name } = call.body.company;
  const [company] =
    id === undefined && name !== undefined
      ? companiesNamed(call, name)
      : listCompanies(call).filter(({ _id }) => _id === id);
  const isLikely = company?.availableProducts.includes(call.body.product) && isSearchable(company);
  return { data: { confidence: isLikely ? 'HIGH' : 'LOW' } };
}

function preScreenUser(call: Call<unknown, { identity: Identity }>): object {
  const userStatus = call.body.identity.ssn === unknownSsn ? 'NOT_FOUND' : 'VERIFIED_PAYROLL';
  const incomeSources = listCompanies(call).flatMap(({ connector, ...company }) =>
    connector
      ? [{ company: briefly(company), connector: briefly(connector), data: { userStatus } }]
      : [],
  );
  return { data: { incomeSources: incomeSources.slice(0, 1) } };
}

export const startTaskHandlers = {
  createTaskWorkflow,
  createTaskWorkflowFromLinkedAccount,
  createTask,
  sendTaskMessage,
  prescreenTask,
  preScreenUser,
};
