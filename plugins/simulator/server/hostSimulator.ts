import type { Server } from 'node:http';
import { InputError } from '../../../core/problems/InputError';
import { didYouMean } from '../../../core/problems/nearest';
import { messageHeader } from '../../../core/simulator/answers/layer';
import { Simulator as Engine, type SimulatorParts } from '../../../core/simulator/Simulator';
import type { LoggedEvent } from '../../../core/simulator/state';
import { whyWithheld } from './addresses';
import { deliverTo, functionAddress } from './deliver';
import { httpServer } from './httpServer';
import { close, listen } from './messages';
import type {
  ReceivedRequest,
  SavedState,
  Simulator,
  SimulatorOptions,
} from '../../../core/simulator/published.mjs';

export interface SiteSimulator extends SimulatorParts {
  /** The origin of the docs, whose pages may call the simulator. */
  siteOrigin?: string;
  /** For the mock, which remembers nothing and which any page may call. */
  examplesOnly?: boolean;
}

/** What a command adds. Its simulator keeps the process alive. */
export interface Terminal {
  print: (line: string) => void;
}

/** Nothing is ever sent there. It starts the links of a simulator that does not listen. */
const unserved = 'https://simulator.example.com';
const tickMilliseconds = 250;

/** A simulator in Node: it can be called directly, can listen, and delivers its events. */
export function hostSimulator(
  { siteOrigin, ...parts }: SiteSimulator,
  options: SimulatorOptions = {},
  terminal?: Terminal,
): Simulator {
  const { seed, strict, rateLimit, apiVersion, onEvent, webhookUrl, webhookSecret } = options;
  const allowed = {
    hosts: options.allowHosts ?? [],
    origins: [siteOrigin ?? [], options.allowOrigins ?? []].flat(),
    isOpen: parts.examplesOnly,
  };
  const withheld = webhookUrl === undefined ? undefined : whyWithheld(webhookUrl, allowed);
  if (withheld) throw new InputError(`Events cannot go to ${webhookUrl}. ${withheld}`);
  const versions = parts.contracts.map(({ version }) => version);
  if (apiVersion !== undefined && !versions.includes(apiVersion)) {
    throw new InputError(
      `No API has the version "${apiVersion}".${didYouMean(apiVersion, versions)}`,
    );
  }
  const standing = options.now === undefined ? undefined : timeOf(options.now);
  const addresses = [onEvent ? functionAddress : [], webhookUrl ?? []].flat();

  let origin = unserved;
  let server: Server | undefined;
  const engine = new Engine({
    ...{ ...parts, seed, strict, rateLimit },
    get origin() {
      return origin;
    },
    realTime: () => standing ?? Date.now(),
    deliver: deliverTo(onEvent),
    whyWithheld: (url) => (addresses.includes(url) ? undefined : whyWithheld(url, allowed)),
    receivers: addresses.map((url) => ({ url, secret: webhookSecret })),
  });
  // What a caller sent must not be able to steer the terminal.
  const print = (line: string): void => terminal?.print(line.replace(/\p{Cc}/gu, '\uFFFD'));
  engine.subscribe((event) => {
    const result = resultOf(event);
    if (result) print(`${event.name} to ${event.url ?? 'an endpoint'}: ${result}`);
  });
  const tick = (): unknown =>
    engine.tick().catch((error) => print(`The simulator failed: ${error}`));
  const timer = standing === undefined ? setInterval(tick, tickMilliseconds).unref() : undefined;

  const meant = apiVersion === undefined ? undefined : { version: apiVersion };
  const fetch: Simulator['fetch'] = async (input, init) => {
    const target = typeof input === 'string' ? new URL(input, origin) : input;
    return engine.fetch(
      target instanceof Request && !init ? target : new Request(target, init),
      meant,
    );
  };
  async function control<Body>(method: string, name: string, body?: object): Promise<Body> {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`/simulator/${name}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(response.headers.get(messageHeader) ?? '');
    return response.json();
  }

  return {
    fetch,
    async listen(port = 0) {
      if (server) throw new InputError(`This simulator listens at ${origin} already.`);
      const opened = httpServer({
        answer: (request) => engine.answer(request, meant),
        origin: () => origin,
        allowed,
        print,
      });
      if (!terminal) opened.unref().on('connection', (socket) => socket.unref());
      origin = await listen(opened, port, parts.examplesOnly ? 'the mock' : 'the simulator');
      server = opened;
      return origin;
    },
    async close() {
      clearInterval(timer);
      engine.close();
      if (server) await close(server);
    },
    advance: async (advanceSeconds) => void (await control('POST', 'clock', { advanceSeconds })),
    addFault: async (fault) => void (await control('POST', 'faults', fault)),
    requests: async () =>
      (await control<{ requests: ReceivedRequest[] }>('GET', 'requests')).requests,
    save: () => control<SavedState>('GET', 'state'),
    load: async (state) => void (await control('PUT', 'state', state)),
    reset: async () => void (await control('POST', 'reset')),
  };
}

/** A time without a zone would mean another moment on each machine. */
function timeOf(now: string): number {
  const time = Date.parse(now);
  if (/^\d{4}-\d\d-\d\d(T.*(Z|[+-]\d\d:\d\d))?$/.test(now) && !Number.isNaN(time)) return time;
  throw new InputError(
    `now is "${now}". Give an ISO time with its zone, such as 2026-03-09T15:00:00Z.`,
  );
}

function resultOf({ note, attempts, outcome }: LoggedEvent): string | undefined {
  const last = attempts.at(-1);
  if (note || !last) return note && `not sent. ${note}`;
  return `${last.status ?? last.error} (try ${attempts.length}, ${outcome})`;
}
