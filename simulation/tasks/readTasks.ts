import { checkOwner, findUser } from '../shared/access';
import { briefly, findCompany } from '../shared/companies';
import { cursorSeconds, timeText } from '../shared/dates';
import { byId } from '../shared/refusals';
import type { Call, Context, Task } from '../world';

const isAtPayroll = ({ scope, isSkipped }: Task): boolean => scope !== 'pay-link' && !isSkipped;
const hasData = ({ status, outputs }: Task): boolean => status === 'completed' && Boolean(outputs);

export function reachTask(call: Call, taskId: string): Task {
  const shown = call.world.tasks.filter(({ isSkipped }) => !isSkipped);
  const task = byId(shown, 'task', taskId);
  checkOwner(call, task.owner);
  return task;
}

function progressOf(task: Task): object {
  return {
    status: task.status,
    createdAt: timeText(task.createdAt),
    payrollDataAvailable: hasData(task),
    failReason: task.failReason,
  };
}

function detailsOf(context: Context, task: Task): object {
  const { _id, operation, workflow, authenticated, method, prompt } = task;
  return {
    _id,
    product: operation,
    taskWorkflow: workflow,
    authentication: { authenticated, method, prompt },
    company: briefly(findCompany(context, task.companyId)),
    ...progressOf(task),
  };
}

function getTaskStatus(call: Call<{ taskId: string }>): object {
  return { data: { task: progressOf(reachTask(call, call.parameters.taskId)) } };
}

function getTaskDetails(call: Call<{ taskId: string }>): object {
  const task = reachTask(call, call.parameters.taskId);
  return detailsOf(call, byId([task].filter(isAtPayroll), 'payroll task', task._id));
}

function listUserTasks(call: Call<{ identifier: string }>): unknown {
  const { identifier } = findUser(call, call.parameters.identifier);
  const tasks = call.world.tasks.filter((task) => task.owner === identifier && isAtPayroll(task));
  const shown = tasks.reverse().map((task) => detailsOf(call, task));
  return call.page(shown, { cursorSeconds });
}

export const readTaskHandlers = { getTaskStatus, getTaskDetails, listUserTasks };
