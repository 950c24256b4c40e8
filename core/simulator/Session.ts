import { own } from '../resources/values';
import { answerCall, type Handler } from './answers/answerCall';
import {
  answerFromExamples,
  chooseMedia,
  readPreference,
  responseFor,
  successStatus,
} from './answers/fromExamples';
import { fromLayer, type Answer } from './answers/layer';
import { refuseIfInvalid, type Reading } from './answers/readRequest';
import { Refusal } from './answers/Refusal';
import { Replayer } from './answers/Replayer';
import { controlsProduct } from './contract/types';
import { builtInControls, type Controlled } from './controls/builtInControls';
import { answerRefusal } from './errors/answerRefusal';
import { limits } from './limits';
import type { ReceivedRequest } from './published.mjs';
import type { Route } from './requests/findRoute';
import { readCredentials } from './requests/readCredentials';
import type { Caller } from './simulation';
import type { SimulatorState } from './state';
import { Timeline, type TimelineOptions } from './time/Timeline';

export interface Rules {
  /** Refuses every field and parameter that the contract does not name. */
  strict?: boolean;
  /** False turns the simulation's limit off. */
  rateLimit?: boolean;
  /** Leaves out handlers and resources, so that nothing is remembered. */
  examplesOnly?: boolean;
}

/** Measuring the state takes long, so a write counts as its body and this much until that adds up. */
const charactersOfWrite = 20_000;

/** A simulator's life from one reset to the next. It answers the requests that found a route. */
export class Session {
  readonly timeline: Timeline;
  /** Not part of the state, which a page stores, since a body may hold what a reader typed. */
  readonly requests: ReceivedRequest[] = [];
  private readonly replayer: Replayer;
  private room = 0;

  constructor(
    private readonly options: TimelineOptions & Rules,
    private readonly controlled: Controlled,
    saved?: Partial<SimulatorState>,
  ) {
    this.timeline = new Timeline(options, saved);
    this.replayer = new Replayer(this.timeline.state);
  }

  /** Throws a Refusal for what comes before the three layers, such as a missing credential. */
  async answer(route: Route, request: Request, reading: Reading): Promise<Answer> {
    const { contract, operation } = route;
    const { contracts, simulation, whyWithheld, strict, examplesOnly, rateLimit } = this.options;
    const isControl = contract.product === controlsProduct;
    const url = new URL(request.url);
    const preference = readPreference(request.headers, url) ?? (examplesOnly ? {} : undefined);
    // A spread of this many fields would take a tenth of a request's time.
    const caller: Caller<unknown> = Object.assign(this.timeline.contextAt(undefined, contract), {
      contract,
      operation,
      credentials: readCredentials(route, request),
      isRateLimited: rateLimit ?? true,
      url,
      headers: request.headers,
    });
    if (!preference && !isControl) simulation?.authorize?.(caller);
    refuseIfInvalid(route, reading, strict);
    if (preference) {
      return fromLayer('example', answerFromExamples(operation, request.headers, preference));
    }

    const { parameters, fields, body, upload } = reading;
    const media = chooseMedia(responseFor(operation, successStatus(operation)), request.headers);
    const asked = Object.assign(caller, { parameters, fields, body, upload, media });
    const plan = own(contract.inferred.operations, operation.id);
    const control = isControl ? builtInControls[operation.id] : undefined;
    if (!control && !/^(GET|DELETE)$/.test(operation.method)) this.refuseIfFull(reading);
    const answer = await this.replayer.answer(asked, () =>
      answerCall(asked, {
        handler: control ? (call) => control(this.controlled, call) : this.handlerOf(route),
        intercept: isControl ? undefined : simulation?.intercept?.bind(simulation),
        store: isControl ? {} : this.timeline.storeOf(contract, plan?.resource),
        whyWithheld,
        refuse: (refusal, isFromHandler) => answerRefusal(contracts, refusal, route, isFromHandler),
      }),
    );
    return control ? fromLayer('simulator', answer) : answer;
  }

  private handlerOf({ contract, operation: { id } }: Route): Handler | undefined {
    const { handlers = {} } = this.options.simulation ?? {};
    const name = [`${contract.product}:${id}`, id].find((one) => Object.hasOwn(handlers, one));
    return name === undefined ? undefined : handlers[name];
  }

  private refuseIfFull({ fields, upload }: Reading): void {
    const inBase64 = ((upload?.byteLength ?? 0) * 4) / 3;
    const coming = charactersOfWrite + (JSON.stringify(fields)?.length ?? 0) + inBase64;
    if ((this.room -= coming) > 0) return;
    // Deliveries wait only outside the page, and an endpoint that is down must not stop the API.
    const size = JSON.stringify({ ...this.timeline.state, deliveries: [] }).length;
    this.room = limits.stateCharacters - size - coming;
    if (size <= limits.stateCharacters) return;
    const most = limits.stateCharacters.toLocaleString('en');
    const message = `The simulator holds its limit of ${most} characters. Send POST /simulator/reset.`;
    throw new Refusal(507, 'state-full', message, { isPlain: true });
  }
}
