import { copyJson, Refusal } from '../../core/simulator';
import type { Call } from '../world';
import { day } from './dates';
import { stableId } from './ids';

type Stored = { body: unknown } | { refusal: [status: number, reason: string, message: string] };

/** Gives the first answer again to a request that repeats its `Idempotency-Key`. */
export function replay(call: Call, handle: () => unknown): unknown {
  const { world, now, url, body, credentials } = call;
  const parameters = call.parameters as Record<string, unknown>;
  if (parameters['Idempotency-Key'] === undefined) return handle();

  const key = stableId(
    parameters['Idempotency-Key'],
    url.pathname,
    call.contract.version,
    parameters['user-identifier'],
    credentials.publicToken,
  );
  const request = stableId(body);
  world.replays = world.replays.filter(({ expiresAt }) => expiresAt > now);
  let first = world.replays.find((one) => one.key === key);
  if (!first)
    world.replays.push((first = { key, request, expiresAt: now + day, answer: run(handle) }));
  if (first.request !== request) {
    throw new Refusal(400, 'reused-key', 'This idempotency key was used with another body.');
  }
  const answer = first.answer as Stored;
  if ('refusal' in answer) throw new Refusal(...answer.refusal);
  return answer.body;
}

function run(handle: () => unknown): Stored {
  try {
    return copyJson({ body: handle() });
  } catch (error) {
    // An invalid request is refused before its key is looked at, wherever the fault is found.
    if (!(error instanceof Refusal) || error.details.complaints) throw error;
    return { refusal: [error.status, error.reason, error.message] };
  }
}
