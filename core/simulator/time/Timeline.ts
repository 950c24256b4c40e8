import { didYouMean } from '../../problems/nearest';
import { copyJson } from '../contract/json';
import type { Context, Setting, Simulation } from '../simulation';
import type { LoggedEvent, SimulatorState } from '../state';
import { Outbox, type Deliver } from './Outbox';

export interface TimelineOptions extends Setting {
  simulation?: Simulation;
  deliver?: Deliver;
  realTime: () => number;
  onEvent: (event: LoggedEvent) => void;
}

/** One world and its clock, from the seed or a saved state until the next reset. */
export class Timeline {
  readonly state: SimulatorState;
  readonly outbox: Outbox;
  private advancing = Promise.resolve();

  constructor(
    private readonly options: TimelineOptions,
    saved?: SimulatorState,
  ) {
    const { simulation, deliver, onEvent } = options;
    this.state = saved ?? { clockOffset: 0, jobs: [], deliveries: [], events: [], world: null };
    this.outbox = new Outbox({
      state: this.state,
      contextAt: (time) => this.contextAt(time),
      webhooks: simulation?.webhooks,
      deliver,
      onEvent,
    });
    if (!saved && simulation) this.state.world = simulation.seed(this.contextAt(this.now()));
  }

  now(): number {
    return this.options.realTime() + this.state.clockOffset;
  }

  contextAt(now: number): Context<unknown> {
    const { contracts, origin } = this.options;
    return {
      contracts,
      origin,
      now,
      world: this.state.world,
      schedule: (seconds, name, data = null) => this.schedule(now + seconds * 1000, name, data),
      emit: (name, payload) => this.emit(now, name, payload),
    };
  }

  /** Runs the jobs that are due and logs their events, without waiting for any endpoint. */
  catchUp(): Promise<void> {
    const now = this.now();
    const { jobs } = this.state;
    for (let job = jobs[0]; job && job.at <= now; job = jobs[0]) {
      jobs.shift();
      this.options.simulation?.jobs?.[job.name]?.(this.contextAt(job.at), job.data as never);
    }
    return this.outbox.start(now);
  }

  /** Stops at each moment when something is due, so an endpoint that calls back sees that moment. */
  advance(seconds: number): Promise<void> {
    const move = async (): Promise<void> => {
      let left = seconds * 1000;
      for (;;) {
        await this.catchUp();
        await this.outbox.answered();
        const wait = Math.max(0, this.nextDue() - this.now());
        this.state.clockOffset += Math.min(wait, left);
        if (wait > left) return;
        left -= wait;
      }
    };
    this.advancing = this.advancing.then(move, move);
    return this.advancing;
  }

  private nextDue(): number {
    return Math.min(this.state.jobs[0]?.at ?? Infinity, this.outbox.nextDue());
  }

  private schedule(at: number, name: string, data: unknown): void {
    const names = Object.keys(this.options.simulation?.jobs ?? {});
    if (!names.includes(name)) throw new Error(`No job is "${name}".${didYouMean(name, names)}`);
    const { jobs } = this.state;
    jobs.splice(jobs.findLastIndex((job) => job.at <= at) + 1, 0, copyJson({ at, name, data }));
  }

  private emit(at: number, name: string, payload: unknown): void {
    const names = this.options.contracts.flatMap(({ events }) => events.map((one) => one.name));
    if (!names.includes(name)) throw new Error(`No event is "${name}".${didYouMean(name, names)}`);
    this.outbox.add(copyJson({ id: crypto.randomUUID(), name, at, payload }));
  }
}
