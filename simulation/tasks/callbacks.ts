import type { Callback, SignInTask } from 'provider-docs/simulator';
import { findUser } from '../shared/access';
import { findCompany } from '../shared/companies';
import type { Context, Task } from '../world';
import { isFinal, productOf, tasksOfWorkflow } from './workflow';

const exampleData = {
  account: { accountNumber: '220000000', routingNumber: '110000000', type: 'checking' },
  card: { number: '4111111111111111', expiry: '08/29', cvv: '123' },
  identity: { firstName: 'Dana', lastName: 'Okafor', postalCode: '43206' },
};

/** What Transact tells the app about a task. */
export function sdkView(
  context: Context,
  task: Task,
): Pick<SignInTask, 'callbacks' | 'ifClosed' | 'exampleData'> {
  const { _id: taskId, status, failReason, needs, owner: identifier } = task;
  const { _id, name } = findCompany(context, task.companyId);
  const [company, product] = [{ _id, name }, productOf(task)];
  const shown = tasksOfWorkflow(context, task).filter(({ isSkipped }) => !isSkipped);
  const isFinished = shown.at(-1) === task && status === 'completed';
  const call = (callback: string, when: unknown, payload: object): Callback[] =>
    when ? [{ name: callback, payload }] : [];
  return {
    callbacks: [
      ...call('onInteraction', shown[0] === task, {
        name: 'Clicked Button To Start Authentication',
        value: { language: 'en', product, company: name },
      }),
      ...call('onAuthStatusUpdate', task.authenticated, { status: 'authenticated', company }),
      ...call('onTaskStatusUpdate', status !== 'queued', {
        taskId,
        product,
        status,
        failReason,
        company,
      }),
      ...call('onDataRequest', needs, {
        fields: needs,
        taskId,
        taskWorkflowId: task.workflow,
        userId: findUser(context, identifier)._id,
        identifier,
      }),
      ...call('onFinish', isFinished, { taskId }),
    ],
    ifClosed: isFinished
      ? undefined
      : { name: 'onClose', payload: { reason: isFinal(task) ? 'unknown' : 'task-pending' } },
    exampleData:
      needs &&
      Object.fromEntries(Object.entries(exampleData).filter(([kind]) => needs.includes(kind))),
  };
}
