import { copyJson } from '../contract/json';
import { limits } from '../limits';
import type { Context, Webhooks } from '../simulation';
import type { Delivery, EmittedEvent, LoggedEvent, SimulatorState } from '../state';
import { sign } from './sign';

export interface Post {
  url: string;
  headers: Record<string, string>;
  body: string;
  timeoutSeconds: number;
}

/** Gives the endpoint's status or a reason not to send at all, and throws if there is no answer. */
export type Deliver = (post: Post) => Promise<{ status: number } | { withheld: string }>;

export interface OutboxOptions {
  state: SimulatorState;
  contextAt: (time: number) => Context<unknown>;
  webhooks?: Webhooks<unknown>;
  deliver?: Deliver;
  onEvent: (event: LoggedEvent) => void;
}

/** Signs, logs and delivers events. No request waits for an endpoint, which may itself be calling. */
export class Outbox {
  private readonly started = new Set<Delivery>();
  private readonly postsByEndpoint = new Map<string | undefined, Promise<void>>();
  private signing = Promise.resolve();
  private isClosed = false;

  constructor(private readonly options: OutboxOptions) {}

  add(event: EmittedEvent): void {
    const { state, webhooks, contextAt } = this.options;
    const isFull = state.deliveries.length >= limits.waitingDeliveries;
    const subscribers = isFull ? [] : (webhooks?.subscribers(contextAt(event.at), event) ?? []);
    for (const endpointId of subscribers.length > 0 ? subscribers : [undefined]) {
      state.deliveries.push({ at: event.at, event, endpointId, attempts: [] });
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
    await Promise.all(this.postsByEndpoint.values());
  }

  close(): void {
    this.isClosed = true;
  }

  private async send(delivery: Delivery): Promise<void> {
    const { webhooks, contextAt, deliver } = this.options;
    const { event, endpointId, attempts } = delivery;
    const context = contextAt(delivery.at);
    const envelope = webhooks?.envelope(context, event, endpointId);
    const entry: LoggedEvent = {
      id: event.id,
      name: event.name,
      time: new Date(event.at).toISOString(),
      endpointId,
      url: envelope?.url,
      // Indented, so that a receiver which signs re-serialised JSON fails here and not in production.
      body: JSON.stringify(envelope?.payload ?? event.payload, null, 2),
      headers: { 'content-type': 'application/json', ...envelope?.headers },
      outcome: 'logged',
      attempts,
    };
    if (!webhooks) return this.end(delivery, entry);
    if (!envelope) {
      return this.end(delivery, { ...entry, outcome: 'failed', note: 'The endpoint was deleted.' });
    }
    const { signatureHeader, timeoutSeconds, retries, retrySeconds } = webhooks.policy(context);
    entry.secret = event.secret ?? envelope.secret;
    entry.signature = entry.headers[signatureHeader] = await sign(entry.secret, entry.body);
    const { url, headers, body } = entry;
    if (!deliver || !url) return this.end(delivery, entry);

    this.log({ ...entry, outcome: 'pending' });
    const post = async (): Promise<void> => {
      if (this.isClosed) return;
      const result = await deliver({ url, headers, body, timeoutSeconds }).catch(
        (error: unknown) => ({ error: (error as Error).message }),
      );
      if ('withheld' in result) return this.end(delivery, { ...entry, note: result.withheld });
      attempts.push({ time: new Date(delivery.at).toISOString(), ...result });
      const isDelivered = 'status' in result && result.status >= 200 && result.status < 300;
      if (isDelivered || attempts.length > retries) {
        return this.end(delivery, { ...entry, outcome: isDelivered ? 'delivered' : 'failed' });
      }
      delivery.at += retrySeconds * 1000;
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

  private log(entry: LoggedEvent): void {
    if (this.isClosed) return;
    const { events } = this.options.state;
    const index = events.findIndex(
      ({ id, endpointId }) => id === entry.id && endpointId === entry.endpointId,
    );
    events[index < 0 ? events.length : index] = copyJson(entry);
    if (events.length > limits.loggedEvents) events.shift();
    this.options.onEvent(copyJson(entry));
  }
}
