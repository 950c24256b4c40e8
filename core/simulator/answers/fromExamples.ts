import { isJsonType } from '../contract/json';
import type { SlimMedia, SlimOperation, SlimResponse } from '../contract/types';
import { isInRange } from '../requests/readBody';
import { Refusal } from './Refusal';

export interface Preference {
  code?: string;
  example?: string;
}

const bodiless = [204, 205, 304];

/** Reads `Prefer: code=404, example=name`, or the query's `__code` and `__example`, as Prism does. */
export function readPreference(request: Request): Preference | undefined {
  const { searchParams } = new URL(request.url);
  const read = (name: string): string | undefined => {
    const pattern = new RegExp(`(?:^|[,;\\s])${name}\\s*=\\s*(?:"([^"]*)"|([^,;\\s]+))`, 'i');
    const [, quoted, bare] = pattern.exec(request.headers.get('prefer') ?? '') ?? [];
    return quoted ?? bare ?? searchParams.get(`__${name}`) ?? undefined;
  };
  const preference = { code: read('code'), example: read('example') };
  return preference.code || preference.example ? preference : undefined;
}

export function responseFor(operation: SlimOperation, status: number): SlimResponse | undefined {
  return [String(status), `${String(status)[0]}XX`, 'DEFAULT']
    .map((key) => operation.responses.find((one) => one.status.toUpperCase() === key))
    .find(Boolean);
}

export function successStatus({ responses }: SlimOperation): number {
  const statuses = responses.map(
    ({ status }) => Number(status.replace(/xx|default/i, '00')) || 200,
  );
  return statuses.filter((status) => status >= 200).sort()[0] ?? 200;
}

export function answerFromExamples(
  operation: SlimOperation,
  request: Request,
  { code, example: name }: Preference = {},
): Response {
  const status = code ? Number(code) : successStatus(operation);
  const response = responseFor(operation, status);
  if (code && (!response || !/^[2-5]\d\d$/.test(code))) {
    const known = operation.responses.map((one) => one.status).join(', ');
    throw unknownPreference(`This operation has no status ${code}. It has: ${known}.`);
  }
  const media = chooseMedia(response?.content ?? [], request.headers.get('accept'));
  const example = media?.examples.find((one) => !name || one.name === name);
  if (name && !example) {
    const known = media?.examples.flatMap((one) => one.name ?? []).join(', ') || 'none';
    throw unknownPreference(`Status ${status} has no example "${name}". It has: ${known}.`);
  }
  const headers = new Headers(
    Object.entries(response?.headers ?? {})
      .filter(([key]) => !/^(content-(length|encoding|type)|transfer-encoding)$/i.test(key))
      .map(([key, value]): [string, string] => [key, value.replace(/[^ -~]/g, '?')]),
  );
  if (!media || bodiless.includes(status)) return new Response(null, { status, headers });
  headers.set('content-type', media.type);
  return new Response(example?.text ?? null, { status, headers });
}

export function jsonResponse(status: number, value: unknown, headers = {}): Response {
  if (value === undefined || bodiless.includes(status)) return new Response(null, { status });
  return new Response(JSON.stringify(value), {
    status,
    headers: { 'content-type': 'application/json', ...headers },
  });
}

function chooseMedia(content: SlimMedia[], accept: string | null): SlimMedia | undefined {
  const jsonFirst = [...content.filter(({ type }) => isJsonType(type)), ...content];
  const accepted = (accept ?? '*/*')
    .split(',')
    .map((range) => jsonFirst.find(({ type }) => isInRange(type, range)));
  return accepted.find(Boolean) ?? jsonFirst[0];
}

function unknownPreference(message: string): Refusal {
  return new Refusal(404, 'unknown-preference', message);
}
