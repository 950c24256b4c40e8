import { stamp } from '@generated/simulator/default/createSimulator';
import { useSyncExternalStore } from 'react';
import { parseJson, stringifyJson } from '../../core/openapi/contract/json';
import type { Draft } from '../../core/run/draft';
import type { Guides } from '../../core/run/guide';
import type { MadeIds } from '../../core/run/madeIds';
import type { Answer } from '../../core/run/readAnswer';
import type { Secret } from '../../core/run/secrets';
import { SentSecrets } from '../../core/run/SentSecrets';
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
  /** The step of its guide that should have run first. */
  skipped?: string;
}

export interface SignIn {
  tasks: SignInTask[];
  callbacks: Callback[];
  isClosed?: boolean;
  skipped?: string;
}

export interface ListedRecord {
  resource: string;
  id: string;
  record: unknown;
  isSeed: boolean;
}

/** What a reader has done. Samples go by the keys of frames.ts. */
export interface Journey extends Guides {
  /** Without the credentials that were typed into them. */
  drafts: Record<string, Draft>;
  /** By `contractKey`. */
  made: Record<string, MadeIds | undefined>;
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
  /** The states of the simulators that blocks bring along, by `contractKey`. */
  ofBlocks: Record<string, SimulatorState | undefined>;
}

interface Stored {
  stamp: string;
  kept: Kept;
}

/** What ends with the page. */
interface Passing {
  events: LoggedEvent[];
  records: ListedRecord[];
  /** The simulator's time, to the minute. */
  now?: string;
  /** By the name of the sample's variable. */
  credentials: Record<string, string>;
  /** The drafts as they were typed, credentials included. */
  typed: Record<string, Draft>;
  isPanelOpen: boolean;
}

export type Visit = Kept & Passing;

export const mostResults = 50;

/** What comes of one simulator's answers, and means nothing to another. */
export const noProgress = { done: {}, made: {}, signIns: {} };
export const noJourney: Journey = { ...noProgress, drafts: {}, inputs: {}, results: [], shown: {} };
export const nothingRead = { events: [], records: [], now: undefined };
export const noCredentials = { credentials: {}, typed: {} };

const atStart: Passing = { ...noCredentials, ...nothingRead, isPanelOpen: false };
const sentSecrets = new SentSecrets();

const listeners = new Set<() => void>();

export let visit: Visit = {
  ...noJourney,
  target: 'page',
  ofBlocks: {},
  localUrl: 'http://127.0.0.1:4010',
  ...read(),
  ...atStart,
};

export function change(changes: Partial<Visit>): void {
  visit = { ...visit, ...changes };
  listeners.forEach((listener) => listener());
  if (!Object.keys(changes).every((name) => name in atStart)) store();
}

/** Call it before they are sent. `context` is what else may hold the same text by chance. */
export function keepOutOfStorage(secrets: Secret[], context?: unknown): void {
  const { results, done, simulator, ofBlocks } = visit;
  sentSecrets.add(secrets, () => stringifyJson([results, done, simulator, ofBlocks, context]));
}

export function useVisit(): Visit {
  return useSyncExternalStore(subscribe, () => visit);
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(): Partial<Kept> {
  try {
    const stored = parseJson(sessionStorage.getItem(storageKey) ?? '{}') as Stored;
    return stored.stamp === stamp ? stored.kept : {};
  } catch {
    return {};
  }
}

export function journeyOf(journey: Journey): Journey {
  const { drafts, inputs, done, made, signIns, results, shown } = journey;
  return { drafts, inputs, done, made, signIns, results, shown };
}

/** Nothing is stored while requests are live: what is typed and answered may hold real secrets. */
function store(): void {
  const { target, localUrl, simulator, ofBlocks } = visit;
  if (target === 'live') return;
  const kept = {
    ...(sentSecrets.scrub({ ...journeyOf(visit), simulator, ofBlocks }) as Journey),
    target,
    localUrl,
  };
  // When the storage is full, the answers give way to the simulator's state.
  for (const attempt of [kept, { ...kept, results: [] }]) {
    try {
      return sessionStorage.setItem(storageKey, stringifyJson({ stamp, kept: attempt }));
    } catch {
      // With blocked storage, the visit lasts as long as the page.
    }
  }
}
