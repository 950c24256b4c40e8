import http from 'node:http';
import https from 'node:https';
import type { Deliver } from '../../../core/simulator/time/Outbox';
import { whyWithheld, type Allowed } from './addresses';

/** Posts once. It follows no redirect, which could lead off the machine. */
export function deliverTo(allowed: Allowed): Deliver {
  return async ({ url, headers, body, timeoutSeconds }) => {
    const withheld = whyWithheld(url, allowed);
    if (withheld) return { withheld };
    const signal = AbortSignal.timeout(timeoutSeconds * 1000);
    return new Promise((resolve, reject) => {
      (new URL(url).protocol === 'https:' ? https : http)
        .request(url, { method: 'POST', headers, agent: false, signal }, (response) => {
          resolve({ status: response.statusCode ?? 0 });
          response.on('error', reject).resume();
        })
        .on('error', ({ code, message }: NodeJS.ErrnoException) => {
          const late = `No answer came within ${timeoutSeconds} seconds.`;
          reject(new Error(signal.aborted ? late : message || code));
        })
        .end(body);
    });
  };
}
