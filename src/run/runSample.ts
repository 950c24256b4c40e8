import { translate } from '@docusaurus/Translate';
import { jsonIn } from '../../core/run/draft';
import { withMade } from '../../core/run/madeIds';
import { readAnswer } from '../../core/run/readAnswer';
import { recordHeader } from '../../core/simulator/answers/layer';
import { whyNoCookie } from './fetchOutside';
import { contractKey, type Sample } from './frames';
import { keepSuccess, skippedBefore } from './guideSteps';
import { needsConfirming, sendLive, whyNotLive } from './live';
import { prepare, prepareToSend, simulatedRequest, type Prepared } from './prepare';
import { refresh, simulate } from './simulators';
import { change, mostResults, visit, type Result } from './visit';

/** The bodies of this page's answers, byte for byte, by the id of each result. */
export const bodies = new Map<number, Blob>();

let lastId = Math.max(0, ...visit.results.map(({ id }) => id));

/** Runs a sample, or has its frame ask first if the request could change something real. */
export async function askToRun(sample: Sample): Promise<void> {
  const mustAsk =
    visit.target === 'live' && needsConfirming(sample) && !whyNot(sample, prepare(sample, visit));
  if (mustAsk) sample.frame.set({ isConfirming: true });
  else await runSample(sample);
}

export async function runSample(sample: Sample): Promise<void> {
  const { key, frame } = sample;
  const before = visit;
  const { target } = before;
  const prepared = prepareToSend(sample);
  const { method, target: path } = prepared.shown;
  const result: Result = { id: ++lastId, key, target, line: `${method} ${path}` };
  frame.set({ busy: frame.button('run') ?? undefined });
  try {
    const response = await send(sample, prepared);
    const bytes = await response.arrayBuffer();
    // What was live must not land in a journey that is stored.
    if (visit.target !== target) return;
    result.answer = readAnswer(response, bytes);
    result.skipped = skippedBefore(sample, before);
    bodies.set(result.id, new Blob([bytes], { type: 'application/octet-stream' }));
    keepMade(sample, prepared, response.headers.get(recordHeader));
    if (sample.step && response.ok)
      keepSuccess(sample, before, jsonIn(new TextDecoder().decode(bytes)), response);
  } catch (error) {
    result.failure = (error as Error).message;
  } finally {
    frame.set({ busy: undefined });
  }
  if (visit.target !== target) return;
  const results = [...visit.results, result];
  results.splice(0, results.length - mostResults).forEach(({ id }) => bodies.delete(id));
  change({ results, shown: { ...visit.shown, [key]: result.id } });
  if (result.answer) void refresh().catch(() => undefined);
  requestAnimationFrame(() => showOutcome(sample, prepared));
}

function keepMade(sample: Sample, { draft }: Prepared, record: string | null): void {
  if (!record) return;
  const key = contractKey(sample);
  const ids = withMade(visit.made[key] ?? {}, sample.runnable, draft, record);
  change({ made: { ...visit.made, [key]: ids } });
}

function showOutcome({ frame }: Sample, { obstacles }: Prepared): void {
  if (!frame.element.isConnected) return;
  const isHeldUp = Object.keys(obstacles).length > 0;
  const outcome = frame.slot.querySelector<HTMLElement>(
    isHeldUp ? '[aria-invalid=true]' : '.run-answer',
  );
  if (isHeldUp) outcome?.focus({ preventScroll: true });
  outcome?.scrollIntoView({ block: 'nearest' });
}

function whyNot(sample: Sample, prepared: Prepared): string | undefined {
  if (Object.keys(prepared.obstacles).length > 0)
    return translate({ message: 'Correct the marked field first.' });
  if (visit.target === 'live') return whyNotLive(sample, prepared);
  return visit.target === 'local' ? whyNoCookie(prepared.request) : undefined;
}

function send(sample: Sample, prepared: Prepared): Promise<Response> {
  const refusal = whyNot(sample, prepared);
  if (refusal) {
    sample.frame.set({ isEditing: true });
    throw new Error(refusal);
  }
  return visit.target === 'live'
    ? sendLive(sample, prepared)
    : simulate(simulatedRequest(sample, prepared), sample);
}
