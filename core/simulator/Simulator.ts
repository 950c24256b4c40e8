import { chooseTwin } from './answers/chooseTwin';
import { fromLayer, layerHeader, type Answer, type Layer } from './answers/layer';
import { readRequest } from './answers/readRequest';
import { Refusal } from './answers/Refusal';
import { copyJson } from './contract/json';
import { controlsProduct, type SlimContract } from './contract/types';
import { answerFault, takeFault, wait } from './controls/faults';
import { loggedBody, logRequest } from './controls/requestLog';
import { readState, type SavedState } from './controls/savedState';
import { answerRefusal } from './errors/answerRefusal';
import { limits } from './limits';
import type { ReceivedRequest } from './published.mjs';
import { randomnessOf } from './random';
import type { Complaint } from './requests/checkSchema';
import { findRoute, type Route } from './requests/findRoute';
import { Session, type Rules } from './Session';
import type { Simulation } from './simulation';
import type { Fault, LoggedEvent, SimulatorState } from './state';
import type { DeliveryOptions } from './time/Outbox';

/** What a site's build gives to its simulator. */
export interface SimulatorParts {
  /** From `slimContracts`. */
  contracts: SlimContract[];
  simulation?: Simulation;
}

export interface SimulatorOptions extends SimulatorParts, DeliveryOptions, Rules {
  /** From an earlier `save()`. */
  state?: SimulatorState;
  /** The start of the links that it hands out. By default, the first server of the contracts. */
  origin?: string;
  realTime?: () => number;
  seed?: string | number;
  /** Fills in an operation of contracts that came as outlines. */
  complete?: (route: Route) => Promise<void>;
}

/** Without a product, it means that version of any product. */
export type ContractName = Pick<SlimContract, 'version'> &
  Partial<Pick<SlimContract, 'product'>> & {
    /** Wins among operations that share an address. */
    operationId?: string;
  };

/** Answers web requests as the contracts and the simulation say. Only a fault's delay sets a timer. */
export class Simulator {
  private readonly listeners = new Set<(event: LoggedEvent) => void>();
  private readonly closing = new AbortController();
  private session: Session;

  constructor(private readonly options: SimulatorOptions) {
    this.session = this.open(options.state && copyJson(options.state));
  }

  /**
   * An error in a handler becomes a 500 that gives its message. It rejects only as fetch would:
   * when an answer is lost, or the request is aborted. Where several contracts fit the request,
   * the `meant` one answers.
   */
  async fetch(request: Request, meant?: ContractName): Promise<Response> {
    const answer = await this.answer(request, meant);
    return new Response(answer.body, answer);
  }

  /** The same as `fetch`, for a server that would only take the Response apart. */
  async answer(request: Request, meant?: ContractName): Promise<Answer> {
    request.signal.throwIfAborted();
    const { contracts, simulation } = this.options;
    const found = await this.routeOf(request, meant);
    const route = found instanceof Refusal ? undefined : found;
    const { timeline, requests } = this.session;
    const id = route?.operation.id;
    let logged: ReceivedRequest | undefined;
    if (route?.contract.product !== controlsProduct) {
      logged = logRequest(request, id, timeline.now(), contracts);
      if (requests.push(logged) > limits.loggedRequests) requests.shift();
    }
    const isHit = ({ event, operationId = id }: Fault): boolean => !event && operationId === id;
    const fault = route && logged && takeFault(timeline.state, isHit);

    const answer = await this.respond(found, request, logged, fault?.status);
    const headers = simulation?.headers?.(randomnessOf(timeline.state.dice, 'headers'));
    for (const header of Object.entries(headers ?? {})) answer.headers.set(...header);
    if (fault?.delaySeconds) await wait(fault.delaySeconds, [request.signal, this.closing.signal]);
    if (fault?.loseAnswer) throw new TypeError('The answer was lost, as a fault asked.');
    if (logged) {
      logged.status = answer.status;
      logged.layer = answer.headers.get(layerHeader) as Layer;
    }
    return request.method === 'HEAD' ? { ...answer, body: null } : answer;
  }

  /** What the contract has against a request's values. It changes nothing. */
  async check(request: Request, meant?: ContractName): Promise<Complaint[]> {
    const complaintOf = (place: Complaint['in'], refusal?: Refusal): Complaint[] =>
      refusal
        ? [{ in: place, path: '', keyword: refusal.reason, message: refusal.message, params: {} }]
        : [];
    const route = await this.routeOf(request, meant);
    if (route instanceof Refusal) return complaintOf('path', route);
    const { complaints, unreadable } = await readRequest(route, request.clone());
    return [...complaints, ...complaintOf('body', unreadable)];
  }

  /** Does what real time has made due. Call it every second or so for events to come unasked. */
  tick(): Promise<void> {
    return this.session.timeline.catchUp();
  }

  save(): SimulatorState {
    return copyJson(this.session.timeline.state);
  }

  events(): LoggedEvent[] {
    return copyJson(this.session.timeline.state.events);
  }

  /** Tells of each new entry of the log and each change to one. Returns a function that stops it. */
  subscribe(listener: (event: LoggedEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Ends the deliveries and delays that are under way. */
  close(): void {
    this.session.timeline.outbox.close();
    this.closing.abort(new TypeError('The simulator was closed.'));
  }

  private async routeOf(request: Request, meant?: ContractName): Promise<Route | Refusal> {
    const rank = ({ product, version }: SlimContract): number =>
      Number(version === meant?.version && product === (meant.product ?? product));
    const { contracts, complete } = this.options;
    try {
      const route = findRoute(
        contracts.toSorted((a, b) => rank(b) - rank(a)),
        request,
      );
      return await chooseTwin(route, request, complete, meant?.operationId);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  private async respond(
    route: Route | Refusal,
    request: Request,
    logged?: ReceivedRequest,
    failure?: number,
  ): Promise<Answer> {
    const { contracts } = this.options;
    if (route instanceof Refusal) return fromLayer('simulator', answerRefusal(contracts, route));
    try {
      const reading = await readRequest(route, request);
      if (logged) {
        logged.body = loggedBody(reading.fields ?? reading.body, contracts);
        logged.unknown = reading.unknown.map(({ in: place, path }) => ({ in: place, path }));
      }
      if (failure) return fromLayer('simulator', answerFault(route.operation, failure));
      await this.tick();
      const answer = await this.session.answer(route, request, reading);
      await this.tick();
      return answer;
    } catch (error) {
      const refusal =
        error instanceof Refusal
          ? error
          : new Refusal(500, 'server-error', `The simulator failed: ${error}`);
      return fromLayer('simulator', answerRefusal(contracts, refusal, route));
    }
  }

  private restart(saved?: SavedState): void {
    const fresh = this.open();
    const state = saved && readState(saved, { ...this.options, fresh: fresh.timeline });
    const next = state ? this.open(state) : fresh;
    this.session.timeline.outbox.close();
    this.session = next;
  }

  private open(saved?: Partial<SimulatorState>): Session {
    const { options } = this;
    const server = options.contracts
      .flatMap(({ servers }) => servers)
      .find((url) => /^http/.test(url));
    const settings = {
      ...options,
      // A simulator that starts to listen has another origin from then on.
      get origin() {
        return options.origin ?? /^\w+:\/\/[^/]*/.exec(server ?? '')?.[0] ?? '';
      },
      realTime: options.realTime ?? Date.now,
      onEvent: (event: LoggedEvent) => this.listeners.forEach((listener) => listener(event)),
    };
    const controlled = {
      timeline: () => this.session.timeline,
      requests: () => this.session.requests,
      restart: (state?: SavedState) => this.restart(state),
    };
    return new Session(settings, controlled, saved);
  }
}
