import type { Callback, SignInRequest, SignInTask } from '../../../core/simulator/controls/signIn';
import type { Sample } from '../frames';
import { prepare } from '../prepare';
import { keepOutputs } from '../runSample';
import { control, refresh } from '../simulators';
import { change, visit, type SignIn } from '../visit';

/** No simulated task takes this many seconds unless it waits for something. */
const longestWait = 60;

/** The step's own sign-in, with the values of earlier steps. */
export function requestOf(sample: Sample): SignInRequest {
  const { body } = prepare(sample, visit).request;
  return (body && 'json' in body ? body.json : sample.step?.signIn) as SignInRequest;
}

export const waitingTask = ({ tasks }: SignIn): SignInTask | undefined =>
  tasks.find(({ prompt, needs }) => prompt ?? needs);

function keep({ key }: Sample, tasks: SignInTask[], said: Callback[], isClosed?: boolean): SignIn {
  const all = [...(visit.signIns[key]?.callbacks ?? []), ...said];
  const callbacks = [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
  change({ signIns: { ...visit.signIns, [key]: { tasks, callbacks, isClosed } } });
  return { tasks, callbacks };
}

/** Moves the clock on, a second at a time, until the tasks end or wait for the user. */
async function follow(sample: Sample, taskIds: string[]): Promise<void> {
  for (let waited = 0; waited < longestWait; waited++) {
    const tasks = await Promise.all(taskIds.map((id) => control<SignInTask>(`sign-in/${id}`)));
    const signIn = keep(
      sample,
      tasks,
      tasks.flatMap(({ callbacks = [] }) => callbacks),
    );
    if (waitingTask(signIn) || tasks.every(({ isFinal }) => isFinal)) break;
    await control('clock', { advanceSeconds: 1 });
  }
  await refresh();
}

export async function begin(sample: Sample, choices: Partial<SignInRequest>): Promise<void> {
  const answer = await control<{ taskIds: string[] }>('sign-in', {
    ...requestOf(sample),
    ...choices,
  });
  if (sample.step) keepOutputs(sample.step, answer);
  await follow(sample, answer.taskIds);
}

export async function reply(sample: Sample, signIn: SignIn, body: object): Promise<void> {
  const taskIds = signIn.tasks.map(({ taskId }) => taskId);
  try {
    await control(`sign-in/${waitingTask(signIn)?.taskId}`, body);
  } finally {
    // The task may have given up waiting.
    await follow(sample, taskIds);
  }
}

export function leave(sample: Sample, signIn: SignIn): void {
  const { ifClosed } = waitingTask(signIn) ?? signIn.tasks.at(-1) ?? {};
  keep(sample, signIn.tasks, ifClosed ? [ifClosed] : [], true);
}
