import type { Environment } from '../../preferences/preferences';
import type { Server } from '../contract/types';

export type Hosts = Record<Environment, string>;

const unknownHost = 'https://api.example.com';

/** Percent-encodes all that a shell or a string literal could read as more than text. */
export function inertUrl(text: string): string {
  return text.replace(/[^\w:/.~%@+,=&?;-]/gu, (character) =>
    [...new TextEncoder().encode(character)]
      .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`)
      .join(''),
  );
}

/** Each environment's server: the one marked or named so, or else the first. */
export function hostsOf(servers: Server[]): Hosts {
  const find = (environment: Environment, hint: RegExp): string => {
    const server =
      servers.find((candidate) => candidate['x-environment'] === environment) ??
      servers.find(({ url, description = '' }) => hint.test(`${description} ${url}`)) ??
      servers[0];
    return server ? addressOf(server) : unknownHost;
  };
  return {
    sandbox: find('sandbox', /sandbox|\btest|staging/i),
    production: find('production', /\bprod|\blive/i),
  };
}

function addressOf({ url, variables = {} }: Server): string {
  const filled = url.replace(
    /\{([^}]+)\}/g,
    (match, name: string) => variables[name]?.default ?? match,
  );
  const absolute = /^https?:\/\//i.test(filled)
    ? filled
    : `${unknownHost}/${filled.replace(/^\.?\/+/, '')}`;
  return inertUrl(absolute).replace(/\/+$/, '');
}
