import { translate } from '@docusaurus/Translate';
import { readOutputs, type StepData } from '../../core/openapi/workflows/carried';
import { stepKey } from '../../core/run/carry';
import { jsonIn } from '../../core/run/draft';
import { readAnswer } from '../../core/run/readAnswer';
import type { Sample } from './frames';
import { sendLive, whyNotLive } from './live';
import { prepare, simulatedRequest, type Prepared } from './prepare';
import { refresh, simulate } from './simulators';
import { change, mostResults, visit, type Result } from './visit';

/** The bodies of this page's answers, byte for byte, by the id of each result. */
export const bodies = new Map<number, Blob>();

let lastId = Math.max(0, ...visit.results.map(({ id }) => id));

export async function runSample(sample: Sample): Promise<void> {
  const { key, step } = sample;
  const { target } = visit;
  const prepared = prepare(sample, visit);
  const { method, target: path } = prepared.request;
  const result: Result = { id: ++lastId, key, target, line: `${method} ${path}` };
  try {
    const response = await send(sample, prepared);
    const bytes = await response.arrayBuffer();
    // What was live must not land in a journey that is stored.
    if (visit.target !== target) return;
    result.answer = readAnswer(response, bytes);
    bodies.set(result.id, new Blob([bytes], { type: 'application/octet-stream' }));
    if (step && response.ok)
      keepOutputs(step, jsonIn(new TextDecoder().decode(bytes)), response.headers);
  } catch (error) {
    result.failure = (error as Error).message;
  }
  if (visit.target !== target) return;
  const results = [...visit.results, result];
  results.splice(0, results.length - mostResults).forEach(({ id }) => bodies.delete(id));
  change({ results, shown: { ...visit.shown, [key]: result.id } });
  if (result.answer) void refresh().catch(() => undefined);
}

function send(sample: Sample, prepared: Prepared): Promise<Response> {
  const isLive = visit.target === 'live';
  const refusal =
    Object.keys(prepared.obstacles).length > 0
      ? translate({ message: 'Correct the marked field first.' })
      : isLive && whyNotLive(sample, prepared);
  if (refusal) {
    change({ editing: { ...visit.editing, [sample.key]: true } });
    throw new Error(refusal);
  }
  return isLive
    ? sendLive(sample, prepared)
    : simulate(simulatedRequest(sample, prepared), sample.simulated);
}

export function keepOutputs(step: StepData, body: unknown, headers?: Headers): void {
  const outputs = { [stepKey(step.workflow, step.step)]: readOutputs(step, body, headers) };
  change({ outputs: { ...visit.outputs, ...outputs } });
}
