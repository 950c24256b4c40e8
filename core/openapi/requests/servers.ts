import { preferences, valuesOf } from '../../preferences/preferences';
import { Anchors, kebab } from '../contract/anchors';
import type { Entry } from '../contract/listEntries';
import type { Server } from '../contract/types';
import { percentEncode } from './escapes';

export interface ServerChoice {
  /** Only a server whose whole name is Sandbox or Production gets `sandbox` or `production`. */
  id: string;
  name: string;
  /** It has no slash at its end, and may stand in any sample without being escaped. */
  address: string;
}

export type Hosts = Record<'sandbox' | 'production', string>;

const unknownHost = 'https://api.example.com';

/**
 * An entry's servers in the contract's order, of which there is always one.
 * A relative address is resolved against `contractUrl`, where the contract is served.
 */
export function listServers(
  { servers }: Pick<Entry, 'servers'>,
  contractUrl = unknownHost,
): ServerChoice[] {
  const ids = new Anchors();
  const choices = (servers.length > 0 ? servers : [{ url: '/' }]).map((server: Server) => {
    const address = addressOf(server, contractUrl);
    const names = [server['x-environment'], server.name, server.description];
    const name = names.find(isWords)?.trim() ?? address;
    const environment = valuesOf('environment').find((id) => id === name.toLowerCase());
    return {
      id: ids.claim(environment ?? kebab(`server ${name}`)),
      name: environment ? preferences.environment[environment] : name,
      address,
    };
  });
  return choices.map((choice) =>
    choices.some(({ name, address }) => name === choice.name && address !== choice.address)
      ? { ...choice, name: `${choice.name} (${choice.address})` }
      : choice,
  );
}

/** Each environment's server: the one that is marked so, or else the first. */
export function hostsOf(entry: Pick<Entry, 'servers'>): Hosts {
  const choices = listServers(entry);
  const find = (wanted: string): string =>
    (choices.find(({ id }) => id === wanted) ?? choices[0])?.address ?? unknownHost;
  return { sandbox: find('sandbox'), production: find('production') };
}

const isWords = (text: unknown): boolean => typeof text === 'string' && text.trim() !== '';

function addressOf({ url, variables = {} }: Server, contractUrl: string): string {
  const filled = url.replace(/\{([^}]+)\}/g, (match, name: string) =>
    String(variables[name]?.default ?? match),
  );
  return inert(resolved(filled, contractUrl).replace(/[?#].*/s, '')).replace(/\/+$/, '');
}

function resolved(address: string, base: string): string {
  try {
    return new URL(address, base).href;
  } catch {
    return address;
  }
}

/** Percent-encodes all that a shell or a string literal could read as more than text. */
function inert(address: string): string {
  const [ipv6Host = ''] = /^https?:\/\/\[[\da-f:]+\]/.exec(address) ?? [];
  return ipv6Host + percentEncode(address.slice(ipv6Host.length), /[^\w:/.~%@+,=&;-]/gu);
}
