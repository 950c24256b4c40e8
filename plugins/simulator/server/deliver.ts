import { setMaxListeners } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Deliver, Post } from '../../../core/simulator/time/Outbox';
import type { SimulatorOptions } from '../../../core/simulator/published.mjs';

/** Stands in the log for the address of `onEvent`. */
export const functionAddress = 'onEvent';

/**
 * Posts once. It follows no redirect, which could lead off the machine, and avoids fetch, which
 * refuses ports such as 6000.
 */
export function post({
  url,
  headers,
  body,
  signal,
}: Pick<Post, 'url' | 'headers' | 'body' | 'signal'>): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    (new URL(url).protocol === 'https:' ? https : http)
      .request(url, { method: 'POST', headers, agent: false, signal }, resolve)
      .on('error', reject)
      .end(body);
  });
}

export function deliverTo(onEvent: SimulatorOptions['onEvent']): Deliver {
  return async ({ event: { id, name, time }, url, headers, body, timeoutSeconds, signal }) => {
    if (url === functionAddress) {
      const result = await onEvent?.({ id, name, time, headers: { ...headers }, body });
      const { status } = Object(result) as { status?: unknown };
      return { status: typeof status === 'number' ? status : 200 };
    }
    // AbortSignal.any can lose a timeout to the garbage collector on Node 20.
    const giveUp = new AbortController();
    const abort = (): void => giveUp.abort();
    const timer = setTimeout(abort, timeoutSeconds * 1000);
    setMaxListeners(0, signal);
    signal.addEventListener('abort', abort);
    try {
      const response = await post({ url, headers, body, signal: giveUp.signal });
      response
        .on('error', () => undefined)
        .resume()
        .socket.unref();
      return { status: response.statusCode ?? 0 };
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const late = `No answer came within ${timeoutSeconds} seconds.`;
      throw new Error(giveUp.signal.aborted ? late : message || code, { cause: error });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  };
}
