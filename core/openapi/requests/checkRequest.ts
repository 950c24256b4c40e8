import { InputError } from '../../problems/InputError';
import { pick } from '../contract/findEntry';
import type { Entry } from '../contract/listEntries';
import type { Contract, Parameter } from '../contract/types';
import type { RequestValues } from './buildRequest';
import { chosenMedia, listExamples, preferredMedia, schemaHolder } from './listExamples';
import { kindOf } from './mediaTypes';
import { checkValue } from '../schema/checkValue';

/** A guide's own values for a request. */
export interface GuideRequest {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  headers?: Record<string, unknown>;
  cookies?: Record<string, unknown>;
  body?: unknown;
  /** One of the body's media types, in place of the preferred one. */
  mediaType?: string;
  /** A security scheme that the sample should use. */
  auth?: string;
  /** The named example or the status that the mock should answer with. */
  example?: string;
  status?: number;
}

/** Fails unless the operation accepts all of the guide's values. */
export function checkRequest(contract: Contract, entry: Entry, given: GuideRequest): RequestValues {
  const owner = entry.operationId ?? `${entry.httpMethod} ${entry.name}`;
  const parameters = new Map<Parameter, unknown>();
  for (const [place, values] of [
    ['path', given.path],
    ['query', given.query],
    ['header', given.headers],
    ['cookie', given.cookies],
  ] as const) {
    const known = new Map(entry.parameters.filter((p) => p.in === place).map((p) => [p.name, p]));
    for (const [name, value] of Object.entries(values ?? {})) {
      const parameter = pick(known, name, `${place} parameter`, owner);
      checkValue(value, {
        contract,
        schema: schemaHolder(parameter).schema,
        direction: 'request',
        name,
      });
      parameters.set(parameter, value);
    }
  }

  if (given.body !== undefined) {
    const [type, media] = chosenMedia(entry.body, given.mediaType) ?? [];
    if (!type || !media) throw new InputError(`${owner} takes no body.`);
    // Such a text is the body as it is sent, of which the schema describes the data.
    const isWritten = typeof given.body === 'string' && ['xml', 'form'].includes(kindOf(type));
    if (!isWritten)
      checkValue(given.body, {
        contract,
        schema: media.schema,
        direction: 'request',
        name: 'body',
      });
  }

  const bySchemeName = entry.security.flatMap((way) =>
    Object.keys(way).map((name) => [name, way] as const),
  );
  const security = given.auth
    ? pick(new Map(bySchemeName), given.auth, 'security scheme', owner)
    : undefined;
  const prefer = preferences(contract, entry, given);
  return {
    parameters,
    body: given.body,
    mediaType: given.mediaType,
    security,
    extraHeaders: prefer ? [['Prefer', prefer]] : [],
  };
}

function preferences(contract: Contract, entry: Entry, { example, status }: GuideRequest): string {
  if (example === undefined && status === undefined) return '';
  const [, media = {}] = preferredMedia(pickResponse(entry, status)[1]) ?? [];
  if (example !== undefined) {
    const names = listExamples(contract, media, 'response').flatMap(({ name }) => name ?? []);
    pick(new Map(names.map((name) => [name, name])), example, 'example', `${entry.operationId}`);
  }
  return [status && `code=${status}`, example && `example=${example}`].filter(Boolean).join(', ');
}

/** The response with this status, or the first one. */
export function pickResponse(entry: Entry, status: number | undefined): Entry['responses'][number] {
  const byStatus = new Map(entry.responses.map((response) => [response[0], response]));
  return pick(
    byStatus,
    String(status ?? entry.responses[0]?.[0]),
    'response',
    `${entry.operationId}`,
  );
}
