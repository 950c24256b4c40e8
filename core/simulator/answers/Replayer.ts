import { sha256 } from '../time/sign';
import type { Replay, SimulatorState } from '../state';
import { responseFor } from './fromExamples';
import type { Asked } from './fromResources';
import { layerHeader, type Answer } from './layer';
import { Refusal } from './Refusal';

const namesKey = /idempoten(cy|t|ce)[-_]?(key|token|id)$/i;
const keptMilliseconds = 86_400_000;

/** Gives the first answer again to a request that repeats a key which the contract declares. */
export class Replayer {
  /** Two requests that arrive together must not both do the work. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly state: SimulatorState) {}

  answer(asked: Asked, work: () => Promise<Answer>): Promise<Answer> {
    const { operation, parameters } = asked;
    const declared = operation.parameters.find(({ name }) => namesKey.test(name));
    if (!declared || !parameters[declared.name] || operation.method === 'GET') return work();
    const answer = this.turn.then(() => this.once(asked, work));
    this.turn = answer.catch(() => undefined);
    return answer;
  }

  private async once(asked: Asked, work: () => Promise<Answer>): Promise<Answer> {
    const { state } = this;
    const { contract, operation, url, now, parameters, credentials, fields } = asked;
    // The key is one of these, and the others say whose it is, such as a tenant's header.
    const scope = operation.parameters
      .filter((one) => (one.in === 'header' && one.required) || namesKey.test(one.name))
      .map(({ name }) => parameters[name]);
    const place = [contract.product, contract.version, operation.id, url.pathname];
    const key = await sha256(JSON.stringify([place, scope, credentials]));
    const request = await sha256(JSON.stringify([url.search, fields]));
    state.replays = state.replays.filter(({ expiresAt }) => expiresAt > now);
    const first = state.replays.find((one) => one.key === key);
    if (first?.request === request) return answerOf(first);
    if (first) {
      const status = [400, 409, 422].find((code) => responseFor(operation, code)) ?? 400;
      throw new Refusal(status, 'reused-key', 'This idempotency key was used with another body.');
    }

    const answer = await work();
    const { status, headers, body } = answer;
    // An example is the same each time, and a caller may mend an invalid request or try again.
    const isFinal = status < 500 && status !== 422 && status !== 429;
    if (!isFinal || headers.get(layerHeader) === 'example') return answer;
    const bytes = await new Response(body).arrayBuffer();
    const text = new TextDecoder().decode(bytes);
    const kept = { status, headers: Object.fromEntries(headers), text };
    state.replays.push({ key, request, expiresAt: now + keptMilliseconds, answer: kept });
    return { status, headers, body: body && bytes };
  }
}

function answerOf({ answer: { status, headers, text } }: Replay): Answer {
  return { status, headers: new Headers(headers), body: text || null };
}
