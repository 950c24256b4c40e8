import type { Time } from '../types';
import { withValue } from '../values';

/** A copy with each of these times set to `now`. */
export function withTimes<T>(value: T, times: Time[], now: number): T {
  return times.reduce((copy, { path, like }) => withValue(copy, path, writeTime(now, like)), value);
}

/** Undefined if `like` is in no form of time that we know. */
export function writeTime(now: number, like: string): string | number | undefined {
  const date = new Date(now);
  const iso = date.toISOString();
  if (like === 'seconds') return Math.floor(now / 1000);
  if (like === 'milliseconds') return now;
  if (/^\d{10}$/.test(like)) return String(Math.floor(now / 1000));
  if (like.startsWith('/Date(')) return like.replace(/\d+/, String(now));
  if (/^\w{3}, \d+ \w{3} \d{4}/.test(like))
    return date.toUTCString().replace('GMT', like.endsWith('GMT') ? 'GMT' : '+0000');
  const form = /^\d{4}-\d\d-\d\d(?:([T ])[\d:]{8}(\.\d+)?(.*))?$/.exec(like);
  if (!form) return undefined;
  const [, separator, fraction, zone = ''] = form;
  if (!separator) return iso.slice(0, 10);
  const time = iso.slice(11, fraction ? 23 : 19);
  return iso.slice(0, 10) + separator + time + zone.replace('-', '+').replace(/\d/g, '0');
}
