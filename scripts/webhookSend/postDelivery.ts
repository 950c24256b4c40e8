import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { InputError } from '../../core/problems/InputError';
import type { Delivery } from './signDelivery';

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

/** Posts once and follows no redirect. It avoids fetch, which refuses ports such as 6000. */
export async function postDelivery(url: URL, delivery: Delivery, seconds: number): Promise<Answer> {
  const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      (url.protocol === 'https:' ? https : http)
        .request(url, { method: 'POST', headers: delivery.headers, agent: false, signal }, resolve)
        .on('error', reject)
        .end(delivery.body);
    });
    return await readAnswer(response);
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
