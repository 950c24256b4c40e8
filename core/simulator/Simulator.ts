import { answerRefusal } from './answers/answerRefusal';
import {
  answerFromExamples,
  jsonResponse,
  readPreference,
  successStatus,
} from './answers/fromExamples';
import { invalidRequest, Refusal } from './answers/Refusal';
import { checkHandlers } from './checkHandlers';
import { copyJson } from './contract/json';
import type { SlimContract, SlimOperation } from './contract/types';
import { builtInControls, controlsProduct } from './controls/builtInControls';
import { limits } from './limits';
import type { Complaint } from './requests/checkSchema';
import { findRoute, type Route } from './requests/findRoute';
import { readBody } from './requests/readBody';
import { readCredentials } from './requests/readCredentials';
import { readParameters } from './requests/readParameters';
import type { Call, Caller, Simulation } from './simulation';
import type { LoggedEvent, SimulatorState } from './state';
import type { Deliver } from './time/Outbox';
import { Timeline } from './time/Timeline';

/** What a site's build gives to its simulator. */
export interface SimulatorParts {
  /** From `slimContracts`. */
  contracts: SlimContract[];
  simulation?: Simulation;
}

export interface SimulatorOptions extends SimulatorParts {
  /** From an earlier `save()`. */
  state?: SimulatorState;
  /** Without it, events reach only the log. */
  deliver?: Deliver;
  /** The start of the links that it hands out. By default, the first server of the contracts. */
  origin?: string;
  realTime?: () => number;
}

export type ContractName = Pick<SlimContract, 'product' | 'version'>;

/** Answers web requests as the contracts and the simulation say. It sets no timer of its own. */
export class Simulator {
  private readonly listeners = new Set<(event: LoggedEvent) => void>();
  private timeline: Timeline;

  constructor(private readonly options: SimulatorOptions) {
    if (options.simulation) checkHandlers(options.contracts, options.simulation);
    this.timeline = this.openTimeline(options.state && copyJson(options.state));
  }

  /**
   * Never rejects: a fault in a handler becomes a 500 that gives its message. Where several
   * contracts fit the request, the `meant` one answers.
   */
  async fetch(request: Request, meant?: ContractName): Promise<Response> {
    const response = await this.respond(request, meant);
    for (const header of Object.entries(this.options.simulation?.headers?.() ?? {})) {
      response.headers.set(...header);
    }
    return response;
  }

  private async respond(request: Request, meant?: ContractName): Promise<Response> {
    let route: Route | undefined;
    try {
      route = this.routeOf(request, meant);
      await this.tick();
      const response = await this.answer(route, request);
      await this.tick();
      return response;
    } catch (error) {
      const refusal =
        error instanceof Refusal
          ? error
          : new Refusal(500, 'server-error', `The simulator failed: ${error}`);
      return answerRefusal(this.options.contracts, refusal, route);
    }
  }

  /** What the contract has against a request's values. It changes nothing. */
  async check(request: Request, meant?: ContractName): Promise<Complaint[]> {
    const complaints: Complaint[] = [];
    let place: Complaint['in'] = 'path';
    try {
      const route = this.routeOf(request, meant);
      complaints.push(...readParameters(route, request).complaints);
      place = 'body';
      complaints.push(...(await readBody(route, request.clone())).complaints);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { reason: keyword, message } = error;
      complaints.push({ in: place, path: '', keyword, message, params: {} });
    }
    return complaints;
  }

  /** Does what real time has made due. Call it every second or so for events to come unasked. */
  tick(): Promise<void> {
    return this.timeline.catchUp();
  }

  save(): SimulatorState {
    return copyJson(this.timeline.state);
  }

  events(): LoggedEvent[] {
    return copyJson(this.timeline.state.events);
  }

  /** Tells of each new entry of the log and each change to one. Returns a function that stops it. */
  subscribe(listener: (event: LoggedEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private routeOf(request: Request, meant?: ContractName): Route {
    const rank = ({ product, version }: SlimContract): number =>
      Number(product === meant?.product && version === meant.version);
    return findRoute(
      this.options.contracts.toSorted((a, b) => rank(b) - rank(a)),
      request,
    );
  }

  private async answer(route: Route, request: Request): Promise<Response> {
    const { contract, operation } = route;
    const { simulation } = this.options;
    const isControl = contract.product === controlsProduct;
    const preference = readPreference(request);
    const credentials = readCredentials(route, request);
    const caller = (): Caller<unknown> => ({
      ...this.timeline.contextAt(this.timeline.now()),
      contract,
      operation,
      credentials,
      url: new URL(request.url),
      headers: request.headers,
    });
    if (!preference && !isControl) simulation?.authorize?.(caller());

    const parameters = readParameters(route, request);
    const body = await readBody(route, request);
    const complaints = [...parameters.complaints, ...body.complaints];
    if (complaints.length > 0) throw invalidRequest(complaints, invalidStatus(operation));
    if (preference) return answerFromExamples(operation, request, preference);

    const call = { ...caller(), parameters: parameters.values, body: body.value };
    const handler = this.handlerOf(route);
    if (!handler && !isControl) return answerFromExamples(operation, request);
    if (!handler) throw new Refusal(501, 'not-simulated', 'This API has no simulation for that.');
    if (request.method !== 'GET' && operation.id !== 'resetSimulator') this.refuseIfFull();
    const handle = (): unknown => handler(call as Call<unknown, never, never>);
    const result = await (simulation?.intercept && !isControl
      ? simulation.intercept(call, handle)
      : handle());
    return result instanceof Response ? result : jsonResponse(successStatus(operation), result);
  }

  private handlerOf({ contract, operation }: Route): Simulation['handlers'][string] | undefined {
    const handlers = new Map(Object.entries(this.options.simulation?.handlers ?? {}));
    const builtIn =
      contract.product === controlsProduct
        ? builtInControls(this.timeline, () => this.reset()).get(operation.id)
        : undefined;
    return (
      builtIn ?? handlers.get(`${contract.product}:${operation.id}`) ?? handlers.get(operation.id)
    );
  }

  private refuseIfFull(): void {
    if (JSON.stringify(this.timeline.state).length <= limits.stateCharacters) return;
    const most = limits.stateCharacters.toLocaleString('en');
    const message = `The simulator holds its limit of ${most} characters. Send POST /simulator/reset.`;
    throw new Refusal(507, 'state-full', message);
  }

  private reset(): Timeline {
    this.timeline.outbox.close();
    this.timeline = this.openTimeline();
    return this.timeline;
  }

  private openTimeline(saved?: SimulatorState): Timeline {
    const { contracts, origin, realTime = Date.now } = this.options;
    const server = contracts.flatMap(({ servers }) => servers).find((url) => /^http/.test(url));
    return new Timeline(
      {
        ...this.options,
        origin: origin ?? /^\w+:\/\/[^/]*/.exec(server ?? '')?.[0] ?? '',
        realTime,
        onEvent: (event) => this.listeners.forEach((listener) => listener(event)),
      },
      saved,
    );
  }
}

function invalidStatus({ responses }: SlimOperation): number {
  return [422, 400].find((code) => responses.some(({ status }) => status === String(code))) ?? 422;
}
