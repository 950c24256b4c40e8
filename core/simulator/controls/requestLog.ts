import { isRecord } from '../contract/json';
import type { SlimContract } from '../contract/types';
import type { ReceivedRequest } from '../published.mjs';

const hidden = '[hidden]';
const namesCredential = /^((proxy-)?authorization|cookie)$|(password|secret|api[-_]?key)$/i;

/** Past this many characters a body is kept as the start of its text, so that the log stays small. */
const longestBody = 100_000;

const credentialNames = new WeakMap<SlimContract[], Set<string>>();

function isCredential(name: string, contracts: SlimContract[]): boolean {
  const names =
    credentialNames.get(contracts) ??
    new Set(
      contracts.flatMap(({ credentials }) =>
        Object.values(credentials).map((one) => one.name.toLowerCase()),
      ),
    );
  credentialNames.set(contracts, names);
  return names.has(name.toLowerCase()) || namesCredential.test(name);
}

export function logRequest(
  request: Request,
  operationId: string | undefined,
  now: number,
  contracts: SlimContract[],
): ReceivedRequest {
  const { pathname, search } = new URL(request.url);
  const query = search.replace(/([?&]([^=&]*)=)[^&]*/g, (pair, start: string, name: string) =>
    isCredential(name, contracts) ? start + hidden : pair,
  );
  const headers = [...request.headers].map(([name, value]) => [
    name,
    isCredential(name, contracts) ? hidden : value,
  ]);
  return {
    time: new Date(now).toISOString(),
    method: request.method,
    path: pathname + query,
    operationId,
    headers: Object.fromEntries(headers),
    unknown: [],
  };
}

/** A copy, since a handler may keep and change the body that it was given. */
export function loggedBody(fields: unknown, contracts: SlimContract[]): unknown {
  const text: string | undefined = JSON.stringify(fields, (name, value: unknown) => {
    if (value instanceof ArrayBuffer) return `${value.byteLength} bytes`;
    return !isRecord(value) && isCredential(name, contracts) ? hidden : value;
  });
  if (text === undefined) return undefined;
  return text.length > longestBody ? `${text.slice(0, longestBody)}…` : JSON.parse(text);
}
