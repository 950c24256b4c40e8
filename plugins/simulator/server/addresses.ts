import { isIP } from 'node:net';
import { isLoopback } from '../../../core/simulator/isLoopback';

/** Who may call the simulator, and whom it may call, beyond the reader's own machine. */
export interface Allowed {
  origins: string[];
  hosts: string[];
  /** Any page may call it, under any name. That is safe only where nothing is remembered. */
  isOpen?: boolean;
}

export function hostnameOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname : '';
}

/** Why an event is not posted to this address, if it is not. */
export function whyWithheld(url: string, { hosts }: Allowed): string | undefined {
  const hostname = hostnameOf(url);
  if (!hostname || !/^https?:/i.test(url)) return 'The address is not an HTTP address.';
  if (isLoopback(hostname) || hosts.includes(hostname)) return undefined;
  return `${hostname} is not this machine. To post there, start with --allow-host ${hostname}.`;
}

/** Why a request with these headers is turned away, if it is. */
export function whyTurnedAway(
  { host = 'localhost', origin }: { host?: string; origin?: string },
  { hosts, origins, isOpen }: Allowed,
): string | undefined {
  if (isOpen) return undefined;
  // Any web site can point a name of its own at this machine, and then needs no CORS.
  const name = hostnameOf(`http://${host}`);
  if (!isLoopback(name) && !isIP(name) && !hosts.includes(name)) {
    return `To answer under the name ${name}, start with --allow-host ${name}.`;
  }
  if (origin === undefined || origins.includes(origin) || isLoopback(hostnameOf(origin))) {
    return undefined;
  }
  if (!/^https?:/.test(origin)) {
    return `A page whose origin is "${origin}", such as one opened from a file, cannot be allowed. Serve the page from localhost.`;
  }
  return `To take requests from pages of ${origin}, start with --allow-origin ${origin}.`;
}
