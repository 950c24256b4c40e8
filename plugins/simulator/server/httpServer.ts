import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { fromLayer, messageHeader, type Answer } from '../../../core/simulator/answers/layer';
import { Refusal } from '../../../core/simulator/answers/Refusal';
import { problemAnswer } from '../../../core/simulator/errors/answerRefusal';
import { limits } from '../../../core/simulator/limits';
import { whyTurnedAway, type Allowed } from './addresses';
import { readBytes, toRequest, writeAnswer } from './messages';

export interface Served {
  answer: (request: Request) => Promise<Answer>;
  origin: () => string;
  allowed: Allowed;
  print: (line: string) => void;
}

const refuse = (...details: [status: number, reason: string, message: string]): Answer =>
  fromLayer('simulator', problemAnswer(new Refusal(...details)));

export function httpServer({ answer, origin, allowed, print }: Served): Server {
  async function admit(message: IncomingMessage, reply: ServerResponse): Promise<Answer> {
    const isState = message.url === '/simulator/state';
    const body = await readBytes(message, isState ? limits.savedStateBytes : limits.requestBytes);
    const cause = whyTurnedAway(message.headers, allowed);
    if (cause) return refuse(403, 'not-allowed', cause);
    const preflight = allowPage(message, reply);
    if (preflight) return preflight;
    let request: Request;
    try {
      request = toRequest(message, origin(), body);
    } catch (error) {
      return refuse(400, 'malformed-request', (error as Error).message);
    }
    return answer(request);
  }

  return createServer(async (message, reply) => {
    const { method, url = '' } = message;
    try {
      const given = await admit(message, reply);
      await writeAnswer(given, reply);
      const isPoll = method === 'GET' && url.startsWith('/simulator/') && given.status < 300;
      if (isPoll || isPreflight(message)) return;
      const note = given.headers.get(messageHeader);
      print(`${method} ${url} ${given.status}${note ? ` ${note}` : ''}`);
    } catch (error) {
      reply.destroy();
      print(`${method} ${url} ${(error as Error).message}`);
    }
  });
}

function isPreflight({ method, headers }: IncomingMessage): boolean {
  return method === 'OPTIONS' && 'access-control-request-method' in headers;
}

/** Lets an allowed page read the answer, and answers its browser's preflight. */
function allowPage(message: IncomingMessage, reply: ServerResponse): Answer | undefined {
  const { headers } = message;
  reply.setHeader('vary', 'origin');
  if (headers.origin === undefined) return undefined;
  reply.setHeader('access-control-allow-origin', headers.origin);
  reply.setHeader('access-control-expose-headers', '*');
  if (!isPreflight(message)) return undefined;
  return {
    status: 204,
    body: null,
    headers: new Headers({
      'access-control-allow-methods': headers['access-control-request-method'] ?? '',
      'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
      'access-control-allow-private-network': 'true',
      'access-control-max-age': '600',
    }),
  };
}
