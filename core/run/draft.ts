import { parse } from 'lossless-json';
import { parseJson, stringifyJson } from '../openapi/contract/json';
import type { Parameter } from '../openapi/contract/types';
import { buildHeaders } from '../openapi/requests/buildHeaders';
import { buildRequest } from '../openapi/requests/buildRequest';
import type { SampleRequest } from '../openapi/requests/request';
import { contractOf, type Runnable } from './runnable';

/** Where a request differs from its sample. */
export interface Draft {
  /** What is typed, by `fieldKey`. */
  parameters?: Record<string, string>;
  body?: string;
  /** Those that are no parameters, as `Name: value` on a line each. */
  headers?: string;
  way?: number;
  /** The values from elsewhere that have been put in, so that an edit outlasts them. */
  carried?: Record<string, string>;
}

export interface Composed {
  request: SampleRequest;
  /** What keeps the request from being sent, by `fieldKey`. */
  obstacles: Record<string, string>;
}

export const bodyKey = 'body';
export const headersKey = 'headers';

export function fieldKey({ in: place, name }: { in: string; name: string }): string {
  return `${place === 'querystring' ? 'query' : place} ${name}`;
}

/** The request with the draft's values. A parameter whose field is emptied is left out. */
export function compose(runnable: Runnable, draft: Draft): Composed {
  const { entry, fields, body } = runnable;
  const obstacles: Composed['obstacles'] = {};
  const values = new Map<Parameter, unknown>();
  const parameters = entry.parameters.filter((parameter, index) => {
    const text = draft.parameters?.[fieldKey(parameter)];
    if (text === undefined || text === fields[index]?.text) return true;
    // Without this part the path would be another operation's.
    if (text === '' && parameter.in === 'path')
      obstacles[fieldKey(parameter)] = `${parameter.name} is required.`;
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
    },
  );
  const added = addedHeaders(draft.headers ?? headersText(runnable), obstacles);
  const isReplaced = (name: string): boolean =>
    added.some(([other]) => other.toLowerCase() === name.toLowerCase());
  request.headers = [...request.headers.filter(([name]) => !isReplaced(name)), ...added];
  if (!isAsTyped || !request.body) return { request, obstacles };
  if (body?.form !== 'fields')
    return { request: { ...request, body: { chunks: [typed] } }, obstacles };
  if (value === undefined) obstacles[bodyKey] = jsonMistake(typed) ?? '';
  return { request, obstacles };
}

export const headersText = ({ extraHeaders = [] }: Runnable): string =>
  extraHeaders.map((header) => header.join(': ')).join('\n');

/** A line that is not a header has no value. */
export function headerLines(text: string): [name: string, value?: string][] {
  return (text.match(/\S.*/g) ?? []).map((line) => {
    const [, name = line, value] = /^([\w!#$%&'*+.^`|~-]+)\s*:(.*)/.exec(line) ?? [];
    return [name, value?.trim()];
  });
}

function addedHeaders(text: string, obstacles: Composed['obstacles']): SampleRequest['headers'] {
  const lines = headerLines(text);
  if (lines.some(([, value]) => value === undefined))
    obstacles[headersKey] = 'Write each header on a line of its own, as Name: value.';
  return buildHeaders(lines.flatMap(([name, value]) => (value ? [[name, [value]]] : [])));
}

/** Where a text stops being JSON. Each browser's own parser words this differently, or not at all. */
export function jsonMistake(text: string): string | undefined {
  if (text.trim() === '' || jsonIn(text) !== undefined) return undefined;
  try {
    parse(text, null, { onDuplicateKey: () => undefined });
    return 'The body is not valid JSON.';
  } catch (error) {
    const [cause, position] = (error as Error).message.split(/ at position (?=\d+$)/);
    const lines = text.slice(0, Number(position ?? 0)).split('\n');
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    return `The body is not valid JSON at ${place}. ${cause}.`;
  }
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
