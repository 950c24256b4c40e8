import type { JsonObject } from '../openapi/contract/json';
import type { Records } from '../resources/engine/store';
import type { SlimContract, SlimOperation } from './contract/types';
import type { Randomness } from './random';
import type { EmittedEvent } from './state';

/** What does not change while a simulator runs. */
export interface Setting {
  contracts: SlimContract[];
  /** Where the simulator is reached, for the links that it hands out. */
  origin: string;
}

export interface Context<World> extends Setting, Randomness {
  /** Change it in place, and keep it plain JSON. */
  world: World;
  /** Milliseconds on the simulator's clock. In a job, the moment at which it fell due. */
  now: number;
  /** Runs the simulation's job of this name later. `data` must be plain JSON. */
  schedule: (seconds: number, job: string, data?: unknown) => void;
  /** Fires one of the contracts' events. */
  emit: (name: string, payload: unknown) => void;
  /** The records of an inferred resource, by the name that `api:check --resources` prints. */
  records: <Fields = JsonObject>(resource: string) => Records<Fields>;
}

export type SeedContext = Omit<Context<unknown>, 'world' | 'emit'>;

export interface Caller<World> extends Context<World> {
  contract: SlimContract;
  operation: SlimOperation;
  url: URL;
  headers: Headers;
  /** By the name of the security scheme. */
  credentials: Record<string, string>;
  /** False when the reader has turned the simulation's `rateLimit` off. */
  isRateLimited: boolean;
}

/** A request that has passed the contract's checks. */
export interface Call<World, Parameters = unknown, Body = unknown> extends Caller<World> {
  /** Path, query, header and cookie parameters by name, typed and with defaults. */
  parameters: Parameters;
  body: Body;
  /**
   * Does what would be done without this handler, and gives the body of that answer. `fields` are
   * laid over the request's body.
   */
  next: (fields?: object) => unknown;
  /** The answer of a list with these items, in this order, filtered and paged as the request asks. */
  page: <Item extends object>(items: Item[], paging?: Paging<Item>) => unknown;
  /** Tells the caller, in a header and the terminal, if events will not reach this address. */
  warnIfUnreachable: (url: string) => void;
}

export interface Paging<Item> {
  /** What tells an item from the others. By default, its id. */
  keyOf?: (item: Item) => unknown;
  /** How long a cursor that the answer hands out lasts. By default, for ever. */
  cursorSeconds?: number;
}

/** Declared as methods, so that a simulation of any world is also a `Simulation<unknown>`. */
interface Steps<World> {
  /** Returns the body of the successful answer, or a Response. Throws a Refusal for an error. */
  handler(call: Call<World, never, never>): unknown;
  job(context: Context<World>, data: never): void;
}

export interface Envelope {
  url?: string;
  payload: unknown;
  headers: Record<string, string>;
  secret: string;
}

export interface Webhooks<World> {
  policy(setting: Setting): DeliveryPolicy;
  /** The ids of the endpoints that get this event. */
  subscribers(context: Context<World>, event: EmittedEvent): string[];
  /** Asked before each try. Undefined means that the endpoint is gone. */
  envelope(context: Context<World>, event: EmittedEvent, endpointId?: string): Envelope | undefined;
  /** The value of the signature's header. By default, the body's HMAC-SHA256 in hex. */
  sign?(secret: string, body: string, headers: Record<string, string>): string | Promise<string>;
}

export interface DeliveryPolicy {
  /** The header that carries the signature. */
  signatureHeader: string;
  timeoutSeconds: number;
  retries: number;
  retrySeconds: number;
}

/** How an API behaves. An operation without a handler answers from a resource or an example. */
export interface Simulation<World = unknown> {
  seed?(context: SeedContext): World;
  /** By operation id, for every version. Where products share an id, write `product:id`. */
  handlers: Record<string, Steps<World>['handler']>;
  /** The resources whose records all versions of a product share. Of others, each has its own. */
  sharedResources?: string[];
  jobs?: Record<string, Steps<World>['job']>;
  /** Runs before a request's values are checked, and throws a Refusal to turn the caller away. */
  authorize?(caller: Caller<World>): void;
  /** Wraps every handler, for rules that operations share. */
  intercept?(call: Call<World>, handle: () => unknown): unknown;
  webhooks?: Webhooks<World>;
  /** Headers that every answer carries, errors included. */
  headers?(randomness: Randomness): Record<string, string>;
  /** The limit that `authorize` keeps, in words for `--help`. Readers can then turn it off. */
  rateLimit?: string;
  /** For each control that it handles, the values that make its sample work on the seed. */
  controlExamples?: Record<string, { parameters?: Record<string, unknown>; body?: unknown }>;
}
