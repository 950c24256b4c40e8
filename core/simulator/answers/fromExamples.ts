import Negotiator from 'negotiator';
import { isJsonType } from '../contract/json';
import type { SlimMedia, SlimOperation, SlimResponse } from '../contract/types';
import { asHeaderValue, type Answer } from './layer';
import { Refusal } from './Refusal';
import { smallFile } from './smallFiles';

export interface Preference {
  code?: string;
  example?: string;
}

const bodiless = [204, 205, 304];

/** Reads `Prefer: code=404, example=name`, or the query's `__code` and `__example`, as Prism does. */
export function readPreference(headers: Headers, url: URL): Preference | undefined {
  const prefer = headers.get('prefer') ?? '';
  if (!prefer && !url.search.includes('__')) return undefined;
  const read = (name: string): string | undefined => {
    const pattern = new RegExp(`(?:^|[,;\\s])${name}\\s*=\\s*(?:"([^"]*)"|([^,;\\s]+))`, 'i');
    const [, quoted, bare] = pattern.exec(prefer) ?? [];
    return quoted ?? bare ?? url.searchParams.get(`__${name}`) ?? undefined;
  };
  const preference = { code: read('code'), example: read('example') };
  return preference.code || preference.example ? preference : undefined;
}

export function responseFor(operation: SlimOperation, status: number): SlimResponse | undefined {
  return [String(status), `${String(status)[0]}XX`, 'DEFAULT']
    .map((key) => operation.responses.find((one) => one.status.toUpperCase() === key))
    .find(Boolean);
}

/** The lowest status that is no error. Many contracts list only errors, and leave 200 unsaid. */
export function successStatus({ responses }: SlimOperation): number {
  const statuses = responses
    .map(({ status }) => Number(status.replace(/xx/i, '00')))
    .filter((status) => status >= 200)
    .sort();
  const [lowest = 200] = statuses;
  return lowest >= 400 ? 200 : lowest;
}

/** The media type that the `Accept` header likes best. Of equals, JSON comes first. */
export function chooseMedia(
  response: SlimResponse | undefined,
  headers: Headers,
): SlimMedia | undefined {
  const content = response?.content ?? [];
  const offers = [
    ...content.filter(({ type }) => isJsonType(type)),
    ...content.filter(({ type }) => !isJsonType(type)),
  ];
  const accept = headers.get('accept') || '*/*';
  if (accept === '*/*') return offers[0];
  // A contract's key may be no media type at all, and its sample sends it as it stands.
  const same = offers.find(({ type }) => type === accept);
  if (same) return same;
  const negotiator = new Negotiator({ headers: { accept } });
  const choose = (nameOf: (media: SlimMedia) => string): SlimMedia | undefined => {
    const names = offers.map(nameOf);
    return offers[names.indexOf(negotiator.mediaType(names) ?? '')];
  };
  // Clients ask for "application/json" when they can read any JSON, in any spelling of UTF-8.
  const plainly = ({ type }: SlimMedia): string =>
    `${isJsonType(type) ? 'application/json' : type.replace(/;.*/, '')};charset=utf-8`;
  const chosen = choose(({ type }) => type) ?? choose(plainly);
  if (chosen || offers.length === 0 || !/^(2|default)/i.test(response?.status ?? '')) {
    return chosen ?? offers[0];
  }
  const types = offers.map(({ type }) => type).join(', ');
  throw new Refusal(406, 'not-acceptable', `The Accept header allows none of: ${types}.`);
}

export function answerFromExamples(
  operation: SlimOperation,
  headers: Headers,
  { code, example: name }: Preference = {},
): Answer {
  const status = code ? Number(code) : successStatus(operation);
  const response = responseFor(operation, status);
  if (code && (!response || !/^[2-5]\d\d$/.test(code))) {
    const known = operation.responses.map((one) => one.status).join(', ');
    throw unknownPreference(`This operation has no status ${code}. It has: ${known}.`);
  }
  const media = chooseMedia(response, status < 400 ? headers : new Headers());
  const example = media?.examples.find((one) => !name || one.name === name);
  if (name && !example) {
    const known = media?.examples.flatMap((one) => one.name ?? []).join(', ') || 'none';
    throw unknownPreference(`Status ${status} has no example "${name}". It has: ${known}.`);
  }
  const shown = new Headers(exampleHeaders(response));
  if (!media || bodiless.includes(status)) return { status, headers: shown, body: null };
  shown.set('content-type', media.type);
  return { status, headers: shown, body: smallFile(media.type, example?.text) };
}

export function exampleHeaders(response: SlimResponse | undefined): Record<string, string> {
  return Object.fromEntries(
    Object.entries(response?.headers ?? {})
      .filter(([key]) => !/^(content-(length|encoding|type)|transfer-encoding)$/i.test(key))
      .map(([key, value]) => [key.toLowerCase(), asHeaderValue(value)]),
  );
}

export function jsonAnswer(status: number, value: unknown, headers = {}): Answer {
  if (value === undefined || bodiless.includes(status)) {
    const kept = Object.entries<string>(headers).filter(([name]) => name !== 'content-type');
    return { status, headers: new Headers(kept), body: null };
  }
  return {
    status,
    headers: new Headers({ 'content-type': 'application/json', ...headers }),
    body: JSON.stringify(value),
  };
}

function unknownPreference(message: string): Refusal {
  return new Refusal(501, 'unknown-preference', message, { isPlain: true });
}
