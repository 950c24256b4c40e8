import { isRecord } from '../contract/json';
import type { SlimContract } from '../contract/types';
import type { Complaint } from '../requests/checkSchema';

export interface LoggedRequest {
  time: string;
  method: string;
  /** With its query. */
  path: string;
  operationId?: string;
  headers: Record<string, string>;
  body?: unknown;
  /** The fields and parameters that the contract does not name. */
  unknown: Pick<Complaint, 'in' | 'path'>[];
  /** Absent until it is answered, and if the answer was lost. */
  status?: number;
  layer?: string;
}

const hidden = '[hidden]';
const namesCredential = /^((proxy-)?authorization|cookie)$|(password|secret|api[-_]?key)$/i;

/** Past this many characters a body is kept as the start of its text, so that the log stays small. */
const longestBody = 100_000;

function isCredential(name: string, contracts: SlimContract[]): boolean {
  return (
    namesCredential.test(name) ||
    contracts.some(({ credentials }) =>
      Object.values(credentials).some((one) => one.name.toLowerCase() === name.toLowerCase()),
    )
  );
}

export function logRequest(
  request: Request,
  now: number,
  contracts: SlimContract[],
): LoggedRequest {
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
