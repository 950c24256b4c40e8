/** Everything that a simulator remembers, as plain JSON. Times are milliseconds on its own clock. */
export interface SimulatorState<World = unknown> {
  /** How far the clock is ahead of real time. */
  clockOffset: number;
  /** Soonest first. */
  jobs: Job[];
  deliveries: Delivery[];
  /** Oldest first. */
  events: LoggedEvent[];
  world: World;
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
  at: number;
  event: EmittedEvent;
  endpointId?: string;
  attempts: Attempt[];
}

export interface Attempt {
  time: string;
  status?: number;
  error?: string;
}

/** An event as it goes to one endpoint, or to none if none subscribes. */
export interface LoggedEvent {
  id: string;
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
