import { InputError } from '../../problems/InputError';
import { stringifyJson } from '../contract/json';
import { encode } from './escapes';
import { fullTarget, loginText, withKeys, type SampleRequest, type Text } from './request';

export interface FetchValues {
  baseUrl: string;
  /** By the names that `variablesOf` gives. One that is missing or empty has its fallback. */
  variables?: Record<string, string | undefined>;
  /** By the names that `filesOf` gives. */
  files?: Record<string, BlobPart | undefined>;
}

/** Why fetch cannot send this request as it stands, if it cannot. */
export function whyFetchRefuses({ method, body, target }: SampleRequest): string | undefined {
  if (/^(connect|trace|track)$/i.test(method)) return `A browser cannot send a ${method} request.`;
  if (body && /^(get|head)$/i.test(method))
    return `A browser cannot send a body with a ${method} request.`;
  if (/^[^?]*\/(%2E){1,2}(\/|\?|$)/.test(target))
    return 'A browser cannot send "." or ".." as a part of a path.';
  return undefined;
}

/** The headers with their values filled in. A browser's Request drops some, such as Cookie. */
export function fetchHeaders(request: SampleRequest, values: FetchValues): [string, string][] {
  const headers = request.headers.map(([name, value]): [string, string] => [
    name,
    fill(value, values),
  ]);
  if (request.login !== 'basic') return headers;
  const bytes = new TextEncoder().encode(fill(loginText, values));
  return [...headers, ['Authorization', `Basic ${btoa(String.fromCharCode(...bytes))}`]];
}

/** The request that the samples send. It carries none of the cookies that the browser holds. */
export function toFetch(request: SampleRequest, values: FetchValues): Request {
  const refusal = whyFetchRefuses(request);
  if (refusal) throw new InputError(refusal);
  return new Request(values.baseUrl.replace(/\/+$/, '') + fill(fullTarget(request), values), {
    method: request.method,
    headers: fetchHeaders(request, values),
    body: bodyOf(request, values),
    credentials: 'omit',
  });
}

export function fill(text: Text, { variables = {} }: Pick<FetchValues, 'variables'>): string {
  const parts = text.map((part) => {
    if (typeof part === 'string') return part;
    const value = variables[part.variable] || part.fallback;
    return part.isInUrl ? encode(value) : value;
  });
  return parts.join('');
}

function bodyOf({ body }: SampleRequest, values: FetchValues): BodyInit | undefined {
  if (!body) return undefined;
  if ('json' in body) return fill(withKeys(stringifyJson(body.json), body), values);
  const parts = body.chunks.map((chunk) => {
    if (typeof chunk === 'string') return fill(withKeys(chunk, body), values);
    const contents = values.files?.[chunk.file];
    if (contents === undefined) throw new InputError(`Choose a file to send as ${chunk.file}.`);
    return contents;
  });
  return new Blob(parts);
}
