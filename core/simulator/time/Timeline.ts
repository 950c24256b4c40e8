import { didYouMean } from '../../problems/nearest';
import { recordsOf, type Records } from '../../resources/engine/store';
import type { Store } from '../../resources/types';
import { copyJson } from '../contract/json';
import type { SlimContract } from '../contract/types';
import { diceOf, randomnessOf } from '../random';
import type { Context, Setting, Simulation } from '../simulation';
import type { LoggedEvent, SimulatorState } from '../state';
import { Outbox, type DeliveryOptions } from './Outbox';
import { plainWebhooks } from './plainWebhooks';

export interface TimelineOptions extends Setting, DeliveryOptions {
  simulation?: Simulation;
  seed?: string | number;
  realTime: () => number;
  onEvent: (event: LoggedEvent) => void;
}

/** A product, or for a frozen version of it "product/version". */
export function storeKey({ product, version }: SlimContract): string {
  return version === 'current' ? product : `${product}/${version}`;
}

/** One world and its clock, from the seed or a saved state until the next reset. */
export class Timeline {
  readonly state: SimulatorState;
  readonly outbox: Outbox;
  private advancing = Promise.resolve();

  /** What `saved` leaves out is as it is in a fresh simulator. */
  constructor(
    private readonly options: TimelineOptions,
    saved: Partial<SimulatorState> = {},
  ) {
    const { simulation, seed } = options;
    this.state = {
      clockOffset: 0,
      dice: diceOf(seed),
      jobs: [],
      deliveries: [],
      events: [],
      faults: [],
      replays: [],
      stores: {},
      world: null,
      ...saved,
    };
    this.outbox = new Outbox({
      ...options,
      state: this.state,
      contextAt: (time) => this.contextAt(time),
      webhooks: simulation?.webhooks ?? plainWebhooks,
    });
    if (!('world' in saved)) this.seed();
  }

  now(): number {
    return this.options.realTime() + this.state.clockOffset;
  }

  storeOf(contract: SlimContract, resource = ''): Store {
    const isShared = this.options.simulation?.sharedResources?.includes(resource);
    return (this.state.stores[isShared ? contract.product : storeKey(contract)] ??= {});
  }

  /** `asked` is the contract of a call, whose resources come before the others' of that name. */
  contextAt(now = this.now(), asked?: SlimContract): Context<unknown> {
    const { contracts, origin } = this.options;
    return {
      contracts,
      origin,
      now,
      ...randomnessOf(this.state.dice, 'records'),
      world: this.state.world,
      schedule: (seconds, name, data = null) => this.schedule(now + seconds * 1000, name, data),
      emit: (name, payload) => this.emit(now, name, payload),
      records: (name) => this.records(now, name, asked ? [asked, ...contracts] : contracts),
    };
  }

  eventId(): string {
    return randomnessOf(this.state.dice, 'events').uuid();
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
      while (!this.outbox.isClosed) {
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

  /** What the simulation adds to the stores is no reader's work, and gives way to saved stores. */
  private seed(): void {
    const { state } = this;
    const saved = state.stores;
    state.stores = {};
    state.world = this.options.simulation?.seed?.(this.contextAt()) ?? null;
    const records = Object.values(state.stores).flatMap((store) => Object.values(store).flat());
    for (const record of records) record.isSeed = true;
    Object.assign(state.stores, saved);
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
    this.outbox.add(copyJson({ id: this.eventId(), name, at, payload }));
  }

  private records<Fields>(now: number, name: string, contracts: SlimContract[]): Records<Fields> {
    const contract = contracts.find(({ inferred }) => Object.hasOwn(inferred.resources, name));
    if (!contract) {
      const names = contracts.flatMap(({ inferred }) => Object.keys(inferred.resources));
      throw new Error(`No resource is "${name}".${didYouMean(name, names)}`);
    }
    const { random } = randomnessOf(this.state.dice, 'records');
    return recordsOf(contract.inferred, { store: this.storeOf(contract, name), now, random }, name);
  }
}
