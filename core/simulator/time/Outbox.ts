import { copyJson } from '../contract/json';
import { takeFault } from '../controls/faults';
import { limits } from '../limits';
import { count } from '../random';
import type { Context, Webhooks } from '../simulation';
import type { Delivery, EmittedEvent, LoggedEvent, SimulatorState } from '../state';
import { sign } from './sign';

export interface Post {
  event: LoggedEvent;
  url: string;
  headers: Record<string, string>;
  body: string;
  timeoutSeconds: number;
  /** Aborts when the simulator is reset or closed. */
  signal: AbortSignal;
}

/** Gives the endpoint's status, and throws if there is no answer. */
export type Deliver = (post: Post) => Promise<{ status: number }>;

export interface DeliveryOptions {
  /** Without it, events reach only the log. */
  deliver?: Deliver;
  /** Why nothing may be posted to an address, if that is so. */
  whyWithheld?: (url: string) => string | undefined;
  /** Addresses that get every event, though nobody registered them with the API. */
  receivers?: { url: string; secret?: string }[];
}

export interface OutboxOptions extends DeliveryOptions {
  state: SimulatorState;
  contextAt: (time: number) => Context<unknown>;
  webhooks: Webhooks<unknown>;
  onEvent: (event: LoggedEvent) => void;
}

/** A held event goes out after this long, if no other has come to overtake it. */
const heldSeconds = 60;

/** Signs, logs and delivers events. No request waits for an endpoint, which may itself be calling. */
export class Outbox {
  private readonly started = new Set<Delivery>();
  private readonly postsByEndpoint = new Map<string | undefined, Promise<void>>();
  private readonly closing = new AbortController();
  private readonly closed = new Promise((end) => (this.closing.signal.onabort = end));
  private signing = Promise.resolve();

  constructor(private readonly options: OutboxOptions) {}

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  add(event: EmittedEvent): void {
    const { state, webhooks, contextAt, receivers = [] } = this.options;
    const endpoints = [
      ...webhooks.subscribers(contextAt(event.at), event),
      ...receivers.map(({ url }) => url),
    ];
    const fault = takeFault(state, (one) => one.event === event.name);
    const { twice, outOfOrder: isHeld, delaySeconds = isHeld ? heldSeconds : 0 } = fault ?? {};
    for (const endpointId of endpoints.length > 0 ? endpoints : [undefined]) {
      const waiting = state.deliveries.filter((one) => one.endpointId === endpointId);
      for (let copies = twice ? 2 : 1; copies > 0; copies--) {
        const at = event.at + delaySeconds * 1000;
        const number = count(state.dice, 'deliveries');
        const delivery = { number, at, event, endpointId, attempts: [], isHeld };
        if (waiting.length < limits.waitingDeliveries) state.deliveries.push(delivery);
        else this.log({ ...entryOf(delivery), outcome: 'failed', note: tooManyWaiting });
      }
      if (!fault) waiting.filter((one) => one.isHeld).forEach((one) => this.release(one, event.at));
    }
  }

  /** When the next delivery that has not started falls due. */
  nextDue(): number {
    const waiting = this.options.state.deliveries.filter((one) => !this.started.has(one));
    return waiting.reduce((soonest, { at }) => Math.min(soonest, at), Infinity);
  }

  /** Starts what is due, and resolves once all of it is in the log. */
  start(now: number): Promise<void> {
    for (const delivery of this.options.state.deliveries) {
      if (delivery.at > now || this.started.has(delivery)) continue;
      this.started.add(delivery);
      delivery.isHeld = undefined;
      const send = (): Promise<void> =>
        this.send(delivery).catch((error: unknown) => {
          this.end(delivery);
          throw error;
        });
      this.signing = this.signing.then(send, send);
    }
    const { signing } = this;
    this.signing = signing.catch(() => undefined);
    return signing;
  }

  async answered(): Promise<void> {
    await Promise.race([Promise.all(this.postsByEndpoint.values()), this.closed]);
  }

  close(): void {
    this.closing.abort();
  }

  private release(delivery: Delivery, at: number): void {
    const { state } = this.options;
    Object.assign(delivery, { at, isHeld: undefined });
    state.deliveries = [...state.deliveries.filter((one) => one !== delivery), delivery];
  }

  private async send(delivery: Delivery): Promise<void> {
    const { webhooks, contextAt, deliver, whyWithheld, receivers } = this.options;
    const { event, endpointId, attempts } = delivery;
    const context = contextAt(delivery.at);
    const receiver = receivers?.find(({ url }) => url === endpointId);
    const envelope = webhooks.envelope(context, event, receiver ? undefined : endpointId);
    const entry = entryOf(delivery, envelope?.payload);
    if (!envelope) {
      return this.end(delivery, { ...entry, outcome: 'failed', note: 'The endpoint was deleted.' });
    }
    const policy = webhooks.policy(context);
    const { headers, body } = entry;
    const url = (entry.url = receiver?.url ?? envelope.url);
    Object.assign(headers, envelope.headers);
    entry.secret = event.secret ?? receiver?.secret ?? envelope.secret;
    entry.signature = await (webhooks.sign ?? sign)(entry.secret, body, headers);
    headers[policy.signatureHeader] = entry.signature;
    entry.note = url && whyWithheld?.(url);
    if (!deliver || !url || entry.note) return this.end(delivery, entry);

    this.log({ ...entry, outcome: 'pending' });
    const post = async (): Promise<void> => {
      if (this.isClosed) return;
      const { timeoutSeconds } = policy;
      const { signal } = this.closing;
      const result = await deliver({
        event: entry,
        url,
        headers,
        body,
        timeoutSeconds,
        signal,
      }).catch((error: unknown) => ({
        error: error instanceof Error ? error.message : String(error),
      }));
      attempts.push({ time: new Date(delivery.at).toISOString(), ...result });
      const isDelivered = 'status' in result && result.status >= 200 && result.status < 300;
      if (isDelivered || attempts.length > policy.retries) {
        return this.end(delivery, { ...entry, outcome: isDelivered ? 'delivered' : 'failed' });
      }
      delivery.at += policy.retrySeconds * 1000;
      this.started.delete(delivery);
      this.log({ ...entry, outcome: 'pending' });
    };
    const earlier = this.postsByEndpoint.get(endpointId) ?? Promise.resolve();
    this.postsByEndpoint.set(endpointId, earlier.then(post));
  }

  private end(delivery: Delivery, entry?: LoggedEvent): void {
    const { state } = this.options;
    state.deliveries = state.deliveries.filter((one) => one !== delivery);
    this.started.delete(delivery);
    if (entry) this.log(entry);
  }

  /** Entries stand in the order in which they began, however fast each endpoint answers. */
  private log(entry: LoggedEvent): void {
    if (this.isClosed) return;
    const { events } = this.options.state;
    const index = events.findIndex(({ delivery }) => delivery === entry.delivery);
    if (index >= 0) events[index] = copyJson(entry);
    else if (entry.attempts.length === 0) events.push(copyJson(entry));
    if (events.length > limits.loggedEvents) events.shift();
    this.options.onEvent(copyJson(entry));
  }
}

const tooManyWaiting = `${limits.waitingDeliveries} deliveries are waiting for this endpoint already.`;

function entryOf(
  { number, event, endpointId, attempts }: Delivery,
  payload?: unknown,
): LoggedEvent {
  return {
    id: event.id,
    delivery: number,
    name: event.name,
    time: new Date(event.at).toISOString(),
    endpointId,
    // Indented, so that a receiver which signs re-serialised JSON fails here and not in production.
    body: JSON.stringify(payload ?? event.payload, null, 2),
    headers: { 'content-type': 'application/json' },
    outcome: 'logged',
    attempts,
  };
}
