import type { IncomingMessage } from 'node:http';
import { InputError } from '../../core/problems/InputError';
import type { LoggedEvent } from '../../core/simulator/state';
import { post } from '../../plugins/simulator/server/deliver';

export interface Answer {
  status: number;
  location?: string;
  body: string;
  isCut: boolean;
}

export const maxAnswerBytes = 16_384;

const causes: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there. Start your receiver, and check its port.',
  ECONNRESET: "the connection was closed before the answer ended. Check your receiver's log.",
  ENOTFOUND: 'the host name was not found. Check its spelling.',
  EPROTO: 'it does not speak TLS. Try http:// in place of https://.',
};

export async function postDelivery(url: URL, event: LoggedEvent, seconds: number): Promise<Answer> {
  const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
  try {
    return await readAnswer(await post({ ...event, url: url.href, signal }));
  } catch (error) {
    if (signal.aborted) {
      throw new InputError(
        `${url.origin} did not answer within ${seconds} s. Answer first and do slow work afterwards, or raise --timeout.`,
      );
    }
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot deliver to ${url.origin}: ${causes[code] ?? (message || code)}`);
  }
}

async function readAnswer(response: IncomingMessage): Promise<Answer> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of response) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > maxAnswerBytes) break;
  }
  return {
    status: response.statusCode ?? 0,
    location: response.headers.location,
    body: bytes.subarray(0, maxAnswerBytes).toString(),
    isCut: bytes.length > maxAnswerBytes,
  };
}
