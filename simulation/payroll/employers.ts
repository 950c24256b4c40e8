import { exampleEvent } from '../facts';
import { announce } from '../shared/events';
import { byId } from '../shared/refusals';
import { isFinal, startedWorkflow, startWorkflow, type Work } from '../tasks/workflow';
import type { Call } from '../world';

const product = 'employerLinkVerify';

function refetchEmployerData(call: Call<{ _id: string }>): object {
  const { owner, companyId } = byId(call.world.employers, 'employer', call.parameters._id);
  const running = call.world.tasks.find(
    (task) => task.scope === 'employer-link' && task.companyId === companyId && !isFinal(task),
  );
  const start = { scope: 'employer-link', owner, companyId, method: 'linked-account' } as const;
  return startedWorkflow(running ?? startWorkflow(call, start, [{ operation: product }])[0]);
}

export const employerWork: Work = {
  complete(context, task, report) {
    report();
    const { data } = exampleEvent<{ data: object }>(context, 'employer-synced');
    announce(context, 'employer-synced', task, { product, data });
  },
  fail: (_context, _task, report) => report(),
};

export const employerHandlers = { refetchEmployerData };
