import { translate } from '@docusaurus/Translate';
import { abilities, createSimulator } from '@generated/simulator/default/createSimulator';
import { flushSync } from 'react-dom';
import { parseJson, stringifyJson } from '../../core/openapi/contract/json';
import type { Complaint } from '../../core/simulator/requests/checkSchema';
import type { ContractName, Simulator } from '../../core/simulator/Simulator';
import type { LoggedEvent } from '../../core/simulator/state';
import { holdingPlace } from '../place/reading';
import { fetchOutside } from './fetchOutside';
import { contractKey, type Sample } from './frames';
import {
  change,
  journeyOf,
  noCredentials,
  noJourney,
  noProgress,
  nothingRead,
  visit,
  type ListedRecord,
  type Journey,
  type Target,
} from './visit';

/** Nothing is ever sent there. It starts the links that the simulator in the page hands out. */
const pageOrigin = 'https://simulator.example.com';

const own = createSimulator({ origin: pageOrigin, state: visit.simulator });

export const simulatorOrigin = (): string =>
  visit.target === 'local' ? visit.localUrl : pageOrigin;

/** A block whose file belongs to no product brings its contract along. These go by `contractKey`. */
const ofBlocks = new Map<string, Simulator>();

/** The panel's records and faults are those of the simulator that answered last. */
let lastRun: Sample | undefined;

function inPage(sample?: Sample): [Simulator, ContractName?] {
  if (!sample) return [own];
  const { simulated, runnable } = sample;
  const operationId = runnable.entry.operationId ?? runnable.entry.anchor;
  if (!Array.isArray(simulated)) return [own, simulated && { ...simulated, operationId }];
  const key = contractKey(sample);
  const options = { contracts: simulated, origin: pageOrigin, state: visit.ofBlocks[key] };
  const simulator = ofBlocks.get(key) ?? createSimulator(options);
  ofBlocks.set(key, simulator);
  return [simulator, { version: simulated[0]?.version ?? '', operationId }];
}

export function complaintsAbout(request: Request, sample: Sample): Promise<Complaint[]> {
  const [simulator, meant] = inPage(sample);
  return simulator.check(request, meant);
}

/** Asks the chosen simulator. It fails, in words for the reader, if their own does not answer. */
export async function simulate(request: Request, sample?: Sample): Promise<Response> {
  if (visit.target === 'local') return fetchOutside(request, whyNoLocalAnswer);
  lastRun = sample ?? lastRun;
  const isOfLastRun = /\/simulator\/(records|faults)$/.test(request.url);
  const [simulator, meant] = inPage(isOfLastRun ? lastRun : sample);
  const response = await simulator.fetch(request, meant);
  const isPoll = request.method === 'GET' && request.url.startsWith(`${pageOrigin}/simulator/`);
  if (isPoll) return response;
  const saved = [...ofBlocks].map(([key, one]) => [key, one.save()]);
  change({ simulator: own.save(), ofBlocks: { ...visit.ofBlocks, ...Object.fromEntries(saved) } });
  return response;
}

function whyNoLocalAnswer(): string {
  const values = { localUrl: visit.localUrl, origin: location.origin };
  return translate(
    {
      message:
        "Nothing answered at {localUrl}. Start it with: node simulator.mjs --allow-origin {origin}\nIf it is running, the browser may be in the way. Chrome asks whether this site may reach your local network: allow that in the site's settings. Safari never lets an https page call your machine.",
    },
    values,
  );
}

interface Refused {
  errors?: Complaint[];
  detail?: string;
  message?: string;
}

/** Calls one of the simulator's controls, and fails with the reason if it refuses. */
export async function control<Body>(name: string, body?: object): Promise<Body> {
  const response = await simulate(
    new Request(`${simulatorOrigin()}/simulator/${name}`, {
      credentials: 'omit',
      ...(body && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: stringifyJson(body),
      }),
    }),
  );
  const answer = parseJson(await response.text()) as Body & Refused;
  if (response.ok) return answer;
  const causes = answer.errors?.map((one) => `${one.path} ${one.message}`);
  throw new Error(causes?.join('; ') || (answer.detail ?? answer.message ?? stringifyJson(answer)));
}

/** Reads what the panel shows, which also has the simulator do what has fallen due. */
export async function refresh(): Promise<void> {
  const { target, isPanelOpen } = visit;
  if (target === 'live') return;
  const { events } = abilities.events ? await control<{ events: LoggedEvent[] }>('events') : visit;
  const { now } = isPanelOpen && abilities.clock ? await control<{ now: string }>('clock') : visit;
  const { records } = isPanelOpen ? await control<{ records: ListedRecord[] }>('records') : visit;
  const read = { events, records, now: now?.slice(0, 16) };
  const before = { events: visit.events, records: visit.records, now: visit.now };
  if (visit.target !== target || stringifyJson(read) === stringifyJson(before)) return;
  // Work that fell due made up ids, which must be the same after a reload.
  const hasNews = target === 'page' && events.at(-1)?.delivery !== before.events.at(-1)?.delivery;
  change({ ...read, ...(hasNews && { simulator: own.save() }) });
}

export async function reset(): Promise<void> {
  if (visit.target !== 'live') await control('reset', {});
  ofBlocks.clear();
  holdingPlace(() => flushSync(() => change({ ...noJourney, ...noCredentials, ofBlocks: {} })));
  await refresh();
}

let setAside: Journey | undefined;

/** Ids from one target mean nothing to another, and what was live must not reach the storage. */
export function chooseTarget(target: Target): void {
  const earlier = visit.target === 'live' ? setAside : undefined;
  if (target === 'live') setAside = journeyOf(visit);
  const journey = target === 'live' ? noJourney : { ...(earlier ?? visit), ...noProgress };
  change({ ...journeyOf(journey), ...noCredentials, ...nothingRead, target });
}
