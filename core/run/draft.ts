import { parseJson, stringifyJson } from '../openapi/contract/json';
import type { Parameter } from '../openapi/contract/types';
import { buildRequest } from '../openapi/requests/buildRequest';
import type { SampleRequest } from '../openapi/requests/request';
import { contractOf, type Runnable } from './runnable';

/** Where a request differs from its sample. */
export interface Draft {
  /** What is typed, by `fieldKey`. */
  parameters?: Record<string, string>;
  body?: string;
  way?: number;
  /** The values of earlier steps that have been put in, so that an edit outlasts them. */
  carried?: Record<string, string>;
}

export interface Composed {
  request: SampleRequest;
  /** What keeps the request from being sent, by `fieldKey`. */
  obstacles: Record<string, string>;
}

export const bodyKey = 'body';

export function fieldKey({ in: place, name }: { in: string; name: string }): string {
  return `${place === 'querystring' ? 'query' : place} ${name}`;
}

/** The request with the draft's values. A parameter whose field is emptied is left out. */
export function compose(runnable: Runnable, draft: Draft): Composed {
  const { entry, fields, body, extraHeaders } = runnable;
  const obstacles: Composed['obstacles'] = {};
  const values = new Map<Parameter, unknown>();
  const parameters = entry.parameters.filter((parameter, index) => {
    const text = draft.parameters?.[fieldKey(parameter)];
    if (text === undefined || text === fields[index]?.text) return true;
    // Without this part the path would be another operation's.
    if (text === '' && parameter.in === 'path') obstacles[fieldKey(parameter)] = 'is required';
    else if (text === '') return false;
    values.set(parameter, fields[index]?.isJson ? (jsonIn(text) ?? text) : text);
    return true;
  });

  const typed = draft.body === body?.text ? undefined : draft.body;
  const value = typed === undefined || body?.form === 'text' ? undefined : jsonIn(typed);
  const isAsTyped = typed !== undefined && (value === undefined || !keepsNumbers(typed, value));
  const request = buildRequest(
    contractOf(runnable),
    { ...entry, parameters, body: typed?.trim() === '' ? undefined : entry.body },
    {
      parameters: values,
      body: value,
      security: entry.security[draft.way ?? runnable.way],
      extraHeaders,
    },
  );
  if (!isAsTyped || !request.body) return { request, obstacles };
  if (body?.form !== 'fields')
    return { request: { ...request, body: { chunks: [typed] } }, obstacles };
  if (value === undefined) obstacles[bodyKey] = 'The fields are not valid JSON.';
  return { request, obstacles };
}

export function jsonIn(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** False if parsing rounded a long decimal, or made a number too large to write. */
function keepsNumbers(text: string, value: unknown): boolean {
  const delicate = text.match(/\d[\d.]{16,}|\d[eE]\+?\d{3,}/g) ?? [];
  const written = delicate.length > 0 ? stringifyJson(value) : '';
  return delicate.every((digits) => written.includes(digits));
}
