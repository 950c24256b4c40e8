import { secretsIn } from '../../../core/run/secrets';
import type { SignInRequest, SignInTask } from '../../../core/simulator/controls/signIn';
import type { Sample } from '../frames';
import { keepSuccess, skippedBefore } from '../guideSteps';
import { prepare, prepareToSend } from '../prepare';
import { control, refresh } from '../simulators';
import { change, keepOutOfStorage, visit, type SignIn } from '../visit';

/** No simulated task takes this many seconds unless it waits for something. */
const longestWait = 60;

/** The step's own sign-in, with the values of earlier steps. */
export function requestOf(sample: Sample): SignInRequest {
  const { body } = prepare(sample, visit).request;
  return (body && 'json' in body ? body.json : sample.step?.signIn) as SignInRequest;
}

export const waitingTask = ({ tasks }: SignIn): SignInTask | undefined =>
  tasks.find(({ prompt, needs }) => prompt ?? needs);

function keep({ key }: Sample, news: SignIn): SignIn {
  const before = visit.signIns[key];
  const all = [...(before?.callbacks ?? []), ...(before?.isClosed ? [] : news.callbacks)];
  const callbacks = [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
  const signIn = { ...before, ...news, callbacks };
  if (JSON.stringify(signIn) !== JSON.stringify(before))
    change({ signIns: { ...visit.signIns, [key]: signIn } });
  return signIn;
}

async function readTasks(taskIds: string[]): Promise<SignIn> {
  const tasks = await Promise.all(taskIds.map((id) => control<SignInTask>(`sign-in/${id}`)));
  return { tasks, callbacks: tasks.flatMap(({ callbacks = [] }) => callbacks) };
}

const idsOf = ({ tasks }: SignIn): string[] => tasks.map(({ taskId }) => taskId);

/** Another request, a terminal or the clock may have moved the tasks on. */
export async function catchUp(sample: Sample, signIn: SignIn): Promise<void> {
  const news = await readTasks(idsOf(signIn));
  if (visit.signIns[sample.key] === signIn) keep(sample, news);
}

/** Moves the clock on, a second at a time, until the tasks end or wait for the user. */
async function follow(sample: Sample, taskIds: string[], skipped?: string): Promise<void> {
  for (let waited = 0; waited < longestWait; waited++) {
    const signIn = keep(sample, { ...(await readTasks(taskIds)), skipped });
    if (waitingTask(signIn) || signIn.tasks.every(({ isFinal }) => isFinal)) break;
    await control('clock', { advanceSeconds: 1 });
  }
  await refresh();
}

export async function begin(sample: Sample, choices: Partial<SignInRequest>): Promise<void> {
  const before = visit;
  prepareToSend(sample);
  const answer = await control<{ taskIds: string[] }>('sign-in', {
    ...requestOf(sample),
    ...choices,
  });
  keepSuccess(sample, before, answer);
  await follow(sample, answer.taskIds, skippedBefore(sample, before));
}

export async function reply(sample: Sample, signIn: SignIn, body: object): Promise<void> {
  keepOutOfStorage(secretsIn(body), signIn);
  try {
    await control(`sign-in/${waitingTask(signIn)?.taskId}`, body);
  } finally {
    // The task may have given up waiting.
    await follow(sample, idsOf(signIn), signIn.skipped);
  }
}

export function leave(sample: Sample, signIn: SignIn): void {
  const { ifClosed } = waitingTask(signIn) ?? signIn.tasks.at(-1) ?? {};
  keep(sample, { tasks: signIn.tasks, callbacks: ifClosed ? [ifClosed] : [], isClosed: true });
}
