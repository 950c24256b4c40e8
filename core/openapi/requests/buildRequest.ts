import { isObject } from '../contract/json';
import type { Entry } from '../contract/listEntries';
import type { Contract, Parameter } from '../contract/types';
import { encodeBody, type EncodedBody } from './bodies/encodeBody';
import { buildHeaders, isHeaderParameter } from './buildHeaders';
import { credentialsOf, isCredential } from './credentials';
import { encodeParameter, exampleOf } from './encodeParameter';
import { encode, token, validTarget } from './escapes';
import { chosenMedia, listExamples, preferredMedia } from './listExamples';
import { essenceOf, kindOf } from './mediaTypes';
import type { SampleRequest, Text, Variable } from './request';
import { listServers } from './servers';

/** What a page chooses. Whatever it leaves out and the operation needs comes from the examples. */
export interface RequestValues {
  parameters?: Map<Parameter, unknown>;
  body?: unknown;
  /** One of the body's media types, in place of the preferred one. */
  mediaType?: string;
  /** One of the body's named examples, in place of the first. */
  example?: string;
  security?: Record<string, string[]>;
  extraHeaders?: [name: string, value: string][];
}

type Written = [name: string, text: string][];

export function buildRequest(
  contract: Contract,
  entry: Entry,
  given: RequestValues = {},
): SampleRequest {
  const credentials = credentialsOf(contract, given.security ?? entry.security[0] ?? {});
  const keys = credentials.filter((credential) => 'secret' in credential);
  const keysIn = (place: string): typeof keys => keys.filter((key) => key.place === place);
  const login = (['basic', 'digest'] as const).find((scheme) =>
    credentials.some(({ place }) => place === scheme),
  );
  const writtenIn = (place: Parameter['in']): Written =>
    entry.parameters
      .filter((parameter) => parameter.in === place && isSent(parameter, given))
      .filter((parameter) => !isCredential(parameter, credentials))
      .map((parameter) => [parameter.name, writeParameter(contract, parameter, given)]);
  const secrets = keys.map(({ secret }) => secret);
  // A value that is a credential's fallback stands for that credential: see withCredentialsOnce.
  const secretAs = (text: string): Variable | undefined =>
    secrets.find(({ fallback }) => fallback === text);
  const encoded = bodyOf(contract, entry, given, secrets);

  const headers: [string, Text][] = [
    ...keysIn('header')
      .filter(({ name }) => !(login && name.toLowerCase() === 'authorization'))
      .map(({ name, prefix, secret }) => header(name, ...(prefix ? [prefix] : []), secret)),
    ...writtenIn('header')
      .filter(([name]) => isHeaderParameter(name))
      .map(([name, text]) => header(name, secretAs(text) ?? text)),
    ...textsOf(writtenIn('cookie')).map((text) => header('Cookie', text)),
    ...keysIn('cookie').map(({ name, secret }) => header('Cookie', `${token(name)}=`, secret)),
    ...(encoded ? [header('Content-Type', encoded.contentType)] : []),
    ...extraHeadersOf(entry, given).map(([name, text]) => header(name, text)),
  ];
  const queryKeys = keysIn('query').map(({ name, secret }): [string, Variable] => [
    encode(name),
    secret,
  ]);
  const query = [...writtenIn('querystring'), ...writtenIn('query')].filter(([name, text]) => {
    const secret = secretAs(text.slice(`${encode(name)}=`.length));
    if (secret) queryKeys.push([encode(name), secret]);
    return !secret;
  });
  return {
    method: token(entry.httpMethod),
    servers: listServers(entry),
    target: targetOf(entry.name, new Map(writtenIn('path')), textsOf(query)),
    queryKeys,
    headers: buildHeaders(headers),
    body: encoded?.body,
    login,
    needsCertificate: credentials.some(({ place }) => place === 'certificate'),
  };
}

/** The page's own headers, and Accept where a success is not plain JSON or comes in several types. */
export function extraHeadersOf(
  { responses = [] }: Partial<Pick<Entry, 'responses'>>,
  { extraHeaders = [], mediaType }: RequestValues,
): Written {
  const [, success] = responses.find(([status, { content }]) => /^2/.test(status) && content) ?? [];
  const types = Object.keys(success?.content ?? {});
  const [preferred = '*/*'] = preferredMedia(success) ?? [];
  const type = types.find((one) => one === mediaType) ?? preferred;
  const goesUnsaid =
    type.includes('*') || types.every((one) => essenceOf(one) === 'application/json');
  const isGiven = extraHeaders.some(([name]) => name.toLowerCase() === 'accept');
  return goesUnsaid || isGiven ? extraHeaders : [['Accept', type], ...extraHeaders];
}

const header = (name: string, ...value: Text): [string, Text] => [name, value];
const textsOf = (written: Written): string[] => written.map(([, text]) => text).filter(Boolean);

/** A whole query string is sent even where it is optional, as a body is. */
function isSent(parameter: Parameter, given: RequestValues): boolean {
  const isAlwaysSent = parameter.in === 'path' || parameter.in === 'querystring';
  return Boolean(isAlwaysSent || parameter.required || given.parameters?.has(parameter));
}

export function writeParameter(
  contract: Contract,
  parameter: Parameter,
  given: RequestValues = {},
): string {
  const value = given.parameters?.get(parameter);
  if (value !== undefined) return encodeParameter(contract, parameter, { value });
  const example = exampleOf(contract, parameter);
  const isBlank = (example?.value ?? example?.serialized ?? null) === null;
  return encodeParameter(
    contract,
    parameter,
    example && !isBlank ? example : { value: parameter.name },
  );
}

function targetOf(template: string, values: Map<string, string>, query: string[]): string {
  // Some contracts tell two operations of one path apart by a fragment, which is never sent.
  const filled = template
    .replace(/#[^}]*$/, '')
    .replace(/\{([^}]*)\}/g, (_match, name: string) =>
      (values.get(name) ?? encode(name)).replace(/^\.\.?$/, (dots) => '%2E'.repeat(dots.length)),
    );
  const path = filled.startsWith('/') ? filled : `/${filled}`;
  const separator = path.includes('?') ? '&' : '?';
  return validTarget(query.length > 0 ? path + separator + query.join('&') : path);
}

function bodyOf(
  contract: Contract,
  entry: Entry,
  given: RequestValues,
  secrets: Variable[],
): EncodedBody | undefined {
  const [type, media] = chosenMedia(entry.body, given.mediaType) ?? [];
  // HTTP allows these two methods no body.
  if (!type || !media || ['HEAD', 'TRACE'].includes(entry.httpMethod)) return undefined;
  const examples =
    given.body === undefined ? listExamples(contract, media, 'request') : [{ value: given.body }];
  const example = examples.find((one) => 'name' in one && one.name === given.example);
  const shown = example ?? examples[0];
  // Some contracts give every GET an optional form with no fields, which a browser cannot send.
  const isEmpty = isObject(shown?.value) && Object.keys(shown.value).length === 0;
  if (isEmpty && !entry.body?.required && entry.httpMethod === 'GET') return undefined;
  const { contentType, body } = encodeBody({ contract, type, media }, shown);
  const values = isObject(shown?.value) ? Object.values(shown.value) : [];
  const keys = secrets
    .filter(({ fallback }) => values.includes(fallback))
    .map((secret) => ({ ...secret, isInUrl: kindOf(type) === 'form' }));
  return { contentType, body: keys.length > 0 ? { ...body, keys } : body };
}
