import { didYouMean } from '../../problems/nearest';
import { whyNotStore } from '../../resources/engine/store';
import { invalidRequest, Refusal } from '../answers/Refusal';
import { isRecord } from '../contract/json';
import type { SlimContract } from '../contract/types';
import type { Complaint } from '../requests/checkSchema';
import type { Simulation } from '../simulation';
import type { SimulatorState } from '../state';
import { storeKey, type Timeline } from '../time/Timeline';
import { checkFault } from './faults';

/** A released format: what a later one adds must be optional, or come with a migration here. */
export interface SavedState extends Partial<Omit<SimulatorState, 'clockOffset'>> {
  format: number;
  now?: string;
}

const format = 1;

export function saveState(timeline: Timeline): SavedState {
  const state = { ...timeline.state, clockOffset: undefined };
  return { format, now: new Date(timeline.now()).toISOString(), ...state };
}

interface Target {
  contracts: SlimContract[];
  simulation?: Simulation;
  /** A simulator as it starts, which has what the saved state leaves out. */
  fresh: Timeline;
}

/** Takes a state that has passed the control's schema, and checks what only this simulator knows. */
export function readState(saved: SavedState, target: Target): Partial<SimulatorState> {
  const { format: itsFormat, now, world, ...state } = saved;
  const { contracts, simulation, fresh } = target;
  if (itsFormat > format) {
    throw refusal(
      'format',
      `is ${itsFormat}, and this simulator reads ${format}. Download it again`,
    );
  }
  const keys = contracts.map(storeKey);
  for (const [key, store] of Object.entries(state.stores ?? {})) {
    const contract = contracts[keys.indexOf(key)];
    if (!contract) throw refusal(`stores.${key}`, `is no API of this simulator`, key, keys);
    const cause = whyNotStore(store, contract.inferred);
    if (cause) throw refusal(`stores.${key}`, `does not fit: ${cause.replace(/\.$/, '')}`);
  }
  const jobs = Object.keys(simulation?.jobs ?? {});
  state.jobs?.forEach(({ name }, index) => {
    if (!jobs.includes(name)) throw refusal(`jobs.${index}.name`, 'is no job', name, jobs);
  });
  state.faults?.forEach((fault, index) => {
    try {
      checkFault(fault, contracts);
    } catch (error) {
      const [first] = (error instanceof Refusal && error.details.complaints) || [];
      throw first ? refusal(`faults.${index}.${first.path}`, first.message) : error;
    }
  });
  const seeded = fresh.state.world;
  checkLike([seeded], world, 'world');
  const clockOffset = now === undefined ? 0 : Date.parse(now) - fresh.now();
  if (Number.isNaN(clockOffset)) throw refusal('now', 'is not a time');
  if (world === undefined) return { ...state, clockOffset };
  return {
    ...state,
    jobs: (state.jobs ?? []).toSorted((a, b) => a.at - b.at),
    stores: { ...fresh.state.stores, ...state.stores },
    dice: state.dice ?? fresh.state.dice,
    clockOffset,
    world: isRecord(seeded) && isRecord(world) ? { ...seeded, ...world } : (world ?? seeded),
  };
}

const kindOf = (value: unknown): string => (Array.isArray(value) ? 'array' : typeof value);

/** A world has no schema, so each value is held against those that the seed has in its place. */
function checkLike(seeded: unknown[], value: unknown, path: string): void {
  const models = seeded.filter((model) => model !== undefined && model !== null);
  if (value === undefined || models.length === 0) return;
  if (value === null && models.some((model) => typeof model !== 'object')) return;
  const kinds = [...new Set(models.map(kindOf))];
  if (!kinds.includes(kindOf(value)) || (value === null && path.split('.').length <= 3)) {
    throw refusal(path, `must be of type ${kinds.join(' or ')}`);
  }
  if (Array.isArray(value)) {
    value.forEach((item, index) => checkLike(models.flat(), item, `${path}.${index}`));
  } else if (isRecord(value)) {
    const records = models.filter(isRecord);
    const id = ['id', '_id'].find((key) => records.every((record) => key in record));
    if (id && !(id in value)) throw refusal(`${path}.${id}`, 'is required');
    for (const [key, child] of Object.entries(value)) {
      const inSeed = records.map((record) => (Object.hasOwn(record, key) ? record[key] : null));
      checkLike(inSeed, child, `${path}.${key}`);
    }
  }
}

function refusal(path: string, cause: string, name = '', names: string[] = []): Refusal {
  const advice = didYouMean(name, names);
  const message = advice ? `${cause}.${advice}` : cause;
  const complaint: Complaint = { in: 'body', path, keyword: 'state', message, params: {} };
  return invalidRequest([complaint]);
}
