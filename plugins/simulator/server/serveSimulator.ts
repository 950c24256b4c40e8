import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { problemResponse } from '../../../core/simulator/answers/answerRefusal';
import { Refusal } from '../../../core/simulator/answers/Refusal';
import { limits } from '../../../core/simulator/limits';
import { Simulator, type SimulatorParts } from '../../../core/simulator/Simulator';
import type { LoggedEvent } from '../../../core/simulator/state';
import { whyTurnedAway, type Allowed } from './addresses';
import { deliverTo } from './deliver';
import { close, listen, readBytes, toRequest, writeResponse } from './messages';

export interface ServeOptions extends Allowed {
  port: number;
  print: (line: string) => void;
}

export interface RunningSimulator {
  url: string;
  close: () => Promise<void>;
}

const tickMilliseconds = 250;

export async function serveSimulator(
  parts: SimulatorParts,
  options: ServeOptions,
): Promise<RunningSimulator> {
  // What a caller sent must not be able to steer the terminal.
  const print = (line: string): void => options.print(line.replace(/\p{Cc}/gu, '\uFFFD'));
  const server = createServer();
  const url = await listen(server, options.port, 'the simulator');
  const simulator = new Simulator({ ...parts, origin: url, deliver: deliverTo(options) });

  async function answer(message: IncomingMessage, reply: ServerResponse): Promise<Response> {
    const body = await readBytes(message, limits.requestBytes);
    const cause = whyTurnedAway(message.headers, options);
    if (cause) {
      print(cause);
      return problemResponse(new Refusal(403, 'not-allowed', cause));
    }
    return allowPage(message, reply) ?? simulator.fetch(toRequest(message, url, body));
  }

  server.on('request', async (message, reply) => {
    const response = await answer(message, reply).catch((error: Error) =>
      problemResponse(new Refusal(400, 'malformed-request', error.message)),
    );
    await writeResponse(response, reply);
    const isPoll = message.method === 'GET' && message.url?.startsWith('/simulator/');
    if (!isPoll && !isPreflight(message)) {
      print(`${message.method} ${message.url} ${response.status}`);
    }
  });
  simulator.subscribe((event) => {
    const result = resultOf(event);
    if (result) print(`${event.name} to ${event.url ?? 'an endpoint'}: ${result}`);
  });
  const timer = setInterval(
    () => simulator.tick().catch((error: unknown) => print(`The simulator failed: ${error}`)),
    tickMilliseconds,
  );
  return { url, close: () => (clearInterval(timer), close(server)) };
}

function isPreflight({ method, headers }: IncomingMessage): boolean {
  return method === 'OPTIONS' && 'access-control-request-method' in headers;
}

/** Lets an allowed page read the answer, and answers its browser's preflight. */
function allowPage(message: IncomingMessage, reply: ServerResponse): Response | undefined {
  const { headers } = message;
  reply.setHeader('vary', 'origin');
  if (headers.origin === undefined) return undefined;
  reply.setHeader('access-control-allow-origin', headers.origin);
  reply.setHeader('access-control-expose-headers', '*');
  if (!isPreflight(message)) return undefined;
  return new Response(null, {
    status: 204,
    headers: {
      'access-control-allow-methods': headers['access-control-request-method'] ?? '',
      'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
      'access-control-allow-private-network': 'true',
      'access-control-max-age': '600',
    },
  });
}

function resultOf({ note, attempts, outcome }: LoggedEvent): string | undefined {
  const last = attempts.at(-1);
  if (note || !last) return note && `not sent. ${note}`;
  return `${last.status ?? last.error} (try ${attempts.length}, ${outcome})`;
}
