import { stamp } from '@generated/simulator/default/createSimulator';
import { useSyncExternalStore } from 'react';
import type { Outputs } from '../../core/run/carry';
import type { Draft } from '../../core/run/draft';
import type { Answer } from '../../core/run/readAnswer';
import type { Callback, SignInTask } from '../../core/simulator/controls/signIn';
import type { LoggedEvent, SimulatorState } from '../../core/simulator/state';
import { storageKey } from './storageKey';

/** The simulator in this page, the one on the reader's machine, or the real API. */
export type Target = 'page' | 'local' | 'live';

export interface Result {
  id: number;
  /** The sample that was run. */
  key: string;
  target: Target;
  /** The method and path, without credentials. */
  line: string;
  answer?: Answer;
  /** Why there is no answer. */
  failure?: string;
}

export interface SignIn {
  tasks: SignInTask[];
  callbacks: Callback[];
  isClosed?: boolean;
}

/** What a reader has done. Samples go by the keys of frames.ts. */
export interface Journey {
  drafts: Record<string, Draft>;
  outputs: Outputs;
  signIns: Record<string, SignIn | undefined>;
  /** Oldest first. */
  results: Result[];
  /** The id of the result that each sample shows. */
  shown: Record<string, number | undefined>;
}

interface Kept extends Journey {
  target: Target;
  localUrl: string;
  simulator?: SimulatorState;
}

/** What ends with the page. */
interface Passing {
  events: LoggedEvent[];
  now?: string;
  /** By the name of the sample's variable. */
  credentials: Record<string, string>;
  editing: Record<string, boolean>;
  isPanelOpen: boolean;
}

export type Visit = Kept & Passing;

export const mostResults = 50;
export const noJourney: Journey = { drafts: {}, outputs: {}, signIns: {}, results: [], shown: {} };

const listeners = new Set<() => void>();

export let visit: Visit = {
  ...noJourney,
  target: 'page',
  localUrl: 'http://127.0.0.1:4010',
  ...read(),
  events: [],
  credentials: {},
  editing: {},
  isPanelOpen: false,
};

export function change(changes: Partial<Visit>): void {
  visit = { ...visit, ...changes };
  listeners.forEach((listener) => listener());
  const isPassing = (name: string): boolean =>
    ['events', 'now', 'credentials', 'editing', 'isPanelOpen'].includes(name);
  if (!Object.keys(changes).every(isPassing)) store();
}

export function useVisit(): Visit {
  return useSyncExternalStore(subscribe, () => visit);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(): Partial<Kept> {
  try {
    const stored = JSON.parse(sessionStorage.getItem(storageKey) ?? '{}');
    return stored.stamp === stamp ? stored.kept : {};
  } catch {
    return {};
  }
}

export function journeyOf({ drafts, outputs, signIns, results, shown }: Journey): Journey {
  return { drafts, outputs, signIns, results, shown };
}

/** Nothing is stored while requests are live: what is typed and answered may hold real secrets. */
function store(): void {
  const { target, localUrl, simulator } = visit;
  if (target === 'live') return;
  const kept: Kept = { ...journeyOf(visit), target, localUrl, simulator };
  // When the storage is full, the answers give way to the simulator's state.
  for (const attempt of [kept, { ...kept, results: [] }]) {
    try {
      return sessionStorage.setItem(storageKey, JSON.stringify({ stamp, kept: attempt }));
    } catch {
      // With blocked storage, the visit lasts as long as the page.
    }
  }
}
