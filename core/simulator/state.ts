import type { Store } from '../resources/types';

/** Everything that a simulator remembers, as plain JSON. Times are milliseconds on its own clock. */
export interface SimulatorState<World = unknown> {
  /** How far the clock is ahead of real time. */
  clockOffset: number;
  dice: Dice;
  /** Soonest first. */
  jobs: Job[];
  deliveries: Delivery[];
  /** Oldest first. */
  events: LoggedEvent[];
  faults: Fault[];
  /** The first answer to each idempotency key. */
  replays: Replay[];
  /** The inferred resources' records, by `storeKey`. */
  stores: Record<string, Store>;
  world: World;
}

/** The seed, and how many numbers each stream has given. */
export interface Dice {
  seed: number;
  draws: Record<string, number>;
}

export interface Job {
  at: number;
  name: string;
  data: unknown;
}

export interface EmittedEvent {
  id: string;
  name: string;
  at: number;
  payload: unknown;
  /** Takes the place of the endpoint's secret. */
  secret?: string;
}

export interface Delivery {
  /** Tells two deliveries of one event to one endpoint apart. */
  number: number;
  at: number;
  event: EmittedEvent;
  endpointId?: string;
  attempts: Attempt[];
  /** It lets the endpoint's next event go first. */
  isHeld?: boolean;
}

export interface Attempt {
  time: string;
  status?: number;
  error?: string;
}

/** An event as it goes to one endpoint, or to none if none subscribes. */
export interface LoggedEvent {
  id: string;
  delivery: number;
  name: string;
  time: string;
  endpointId?: string;
  url?: string;
  /** Exactly the text that was signed. */
  body: string;
  headers: Record<string, string>;
  signature?: string;
  secret?: string;
  /** A `logged` event was not sent anywhere. */
  outcome: 'logged' | 'pending' | 'delivered' | 'failed';
  note?: string;
  attempts: Attempt[];
}

/** What goes wrong with the next calls of an operation or, if it names one, the next events. */
export interface Fault {
  operationId?: string;
  event?: string;
  times: number;
  status?: number;
  delaySeconds?: number;
  loseAnswer?: boolean;
  twice?: boolean;
  outOfOrder?: boolean;
}

export interface Replay {
  key: string;
  request: string;
  expiresAt: number;
  answer: { status: number; headers: Record<string, string>; text: string };
}
