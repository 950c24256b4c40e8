import { preferences, valuesOf } from '../../preferences/preferences';
import { Anchors, kebab } from '../contract/anchors';
import { listEntries, type Entry } from '../contract/listEntries';
import type { Contract, Server } from '../contract/types';
import { percentEncode } from './escapes';

export interface ServerChoice {
  /** Only a server whose whole name is Sandbox or Production gets `sandbox` or `production`. */
  id: string;
  name: string;
  /** It has no slash at its end, and may stand in any sample without being escaped. */
  address: string;
}

const unknownHost = 'https://api.example.com';

/**
 * An entry's servers, of which there is always one. Without a Sandbox, a test server comes first.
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
  if (!choices.some(({ id }) => id === 'sandbox'))
    choices.sort((a, b) => safetyOf(b) - safetyOf(a));
  return choices.map((choice) =>
    choices.some(({ name, address }) => name === choice.name && address !== choice.address)
      ? { ...choice, name: `${choice.name} (${choice.address})` }
      : choice,
  );
}

/** The server that shows until the reader chooses: Sandbox if there is one, or else the first. */
export function defaultServer(servers: ServerChoice[]): ServerChoice {
  return servers.find(({ id }) => id === 'sandbox') ?? (servers[0] as ServerChoice);
}

/** The safest first. A reader can seldom reach the servers of the last kind. */
const testWords = [
  /\bsandbox/,
  /\b(test|testing|demo|mock|playground|(non|pre) ?prod(uction)?)\b/,
  /\b(staging|stage|uat|qa|dev|development)\b/,
];

/** Above zero for a server whose name or host says that it is for tests. */
function safetyOf({ name, address }: ServerChoice): number {
  if (isLocal(address)) return 0;
  const wordsOf = (text: string): string => text.toLowerCase().replace(/[^a-z]+/g, ' ');
  const said = name === address ? '' : wordsOf(name);
  const first = (pattern: RegExp): number => (pattern.exec(said) ?? { index: Infinity }).index;
  // "Production (no test data)" is live, and "Sandbox, a copy of production" is not.
  if (first(/\b(production|prod|live)\b/) < Math.min(...testWords.map(first))) return 0;
  const [, , host = ''] = address.split('/');
  const subdomains = wordsOf(host.split('.').slice(0, -2).join());
  const rank = testWords.findIndex((words) => words.test(said) || words.test(subdomains));
  return rank < 0 ? 0 : testWords.length - rank;
}

const isLocal = (address: string): boolean =>
  /^(\w+:\/\/)?(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])([:/]|$)/i.test(address);

const namesOf = (servers: ServerChoice[]): string => servers.map(({ id }) => id).join(' ');
const usualNames = new WeakMap<Contract, string | undefined>();

/** Whether these servers go by the same names as those of most of the contract's operations. */
export function areUsualServers(contract: Contract, servers: ServerChoice[]): boolean {
  if (!usualNames.has(contract)) {
    const counts = new Map<string, number>();
    for (const entry of listEntries(contract, 'operation')) {
      const names = namesOf(listServers(entry));
      counts.set(names, (counts.get(names) ?? 0) + 1);
    }
    usualNames.set(contract, [...counts].sort((a, b) => b[1] - a[1])[0]?.[0]);
  }
  return usualNames.get(contract) === namesOf(servers);
}

const isWords = (text: unknown): boolean => typeof text === 'string' && text.trim() !== '';

function addressOf({ url, variables = {} }: Server, contractUrl: string): string {
  const filled = url.replace(/\{([^}]+)\}/g, (match, name: string) =>
    String(variables[name]?.default ?? match),
  );
  return inert(resolved(withScheme(filled.trim()), contractUrl).replace(/[?#].*/s, '')).replace(
    /\/+$/,
    '',
  );
}

/** By the letter `api.example.com/v1` is a relative path, but its author means a host. */
function withScheme(address: string): string {
  const [start = ''] = address.split('/');
  const isHost =
    /^([\w-]+\.)+(?!(php|aspx?|cgi|svc|json)$)[a-z]{2,}$|:\d+$|^\d+(\.\d+){3}$|^localhost$/i;
  if (!isHost.test(start)) return address;
  return `${isLocal(address) ? 'http' : 'https'}://${address}`;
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
