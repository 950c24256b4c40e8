export interface SimulatorOptions {
  /** With a seed and `now`, the same calls give the same bytes. */
  seed?: string | number;
  /** An ISO time, at which the clock stands until it is moved. By default, the clock runs. */
  now?: string;
  /** Refuses every field and parameter that the contract does not name. */
  strict?: boolean;
  /** False turns off the limit of requests a minute, if the API's simulation has one. */
  rateLimit?: boolean;
  /** The version that answers where nothing in a request selects one. By default, the current. */
  apiVersion?: string;
  /** Gets every event. If it throws, or gives `{ status }` outside 2xx, it is called again later. */
  onEvent?: (event: DeliveredEvent) => unknown;
  /** An address that gets every event, besides the endpoints that you register through the API. */
  webhookUrl?: string;
  /** Signs the events that go to `onEvent` and `webhookUrl`. */
  webhookSecret?: string;
  /** Hosts besides this machine that it may post events to, or be called as. */
  allowHosts?: string[];
  /** Web sites that may call it, besides the docs and pages on this machine. */
  allowOrigins?: string[];
}

export interface DeliveredEvent {
  id: string;
  name: string;
  time: string;
  headers: Record<string, string>;
  /** Exactly the text that was signed. */
  body: string;
}

export interface CallFault {
  /** By default, any operation. */
  operationId?: string;
  /** How many calls it applies to. By default, one. */
  times?: number;
  /** Answers with this status, and does none of the work. */
  status?: number;
  /** Does the work, and holds the answer back for this long in real time. */
  delaySeconds?: number;
  /** Does the work, and fails as a broken connection does. */
  loseAnswer?: boolean;
}

export interface EventFault {
  event: string;
  /** How many events it applies to. By default, one. */
  times?: number;
  twice?: boolean;
  /** On the simulator's clock. */
  delaySeconds?: number;
  /** Delivers it after the next event. */
  outOfOrder?: boolean;
}

export interface ReceivedRequest {
  time: string;
  method: string;
  /** With its query. */
  path: string;
  operationId?: string;
  /** Credentials are hidden. */
  headers: Record<string, string>;
  body?: unknown;
  /** The fields and parameters that the contract does not name. */
  unknown: { in: string; path: string }[];
  /** Absent until it is answered, and if the answer was lost. */
  status?: number;
  /** What answered. `simulator` stands for its own refusals, and for a fault. */
  layer?: 'handler' | 'resource' | 'example' | 'simulator';
}

/** Plain JSON. What a loaded state leaves out is as it is in a fresh simulator. */
export interface SavedState {
  format: number;
  now?: string;
  [part: string]: unknown;
}

/** A method that stands for a control rejects with the cause if the simulator refuses. */
export interface Simulator {
  /** Takes what the global fetch takes, or just a path. It ignores the host, and opens no socket. */
  fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
  /** Serves on 127.0.0.1, by default on a free port, and gives the address. */
  listen: (port?: number) => Promise<string>;
  close: () => Promise<void>;
  /** Moves the clock, and resolves once all that fell due has happened, deliveries included. */
  advance: (seconds: number) => Promise<void>;
  addFault: (fault: CallFault | EventFault) => Promise<void>;
  requests: () => Promise<ReceivedRequest[]>;
  save: () => Promise<SavedState>;
  load: (state: SavedState) => Promise<void>;
  reset: () => Promise<void>;
}

/** Each simulator has a state of its own, and none keeps the process alive. */
export function createSimulator(options?: SimulatorOptions): Simulator;
