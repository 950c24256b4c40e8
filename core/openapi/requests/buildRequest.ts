import type { Entry } from '../contract/listEntries';
import type { Contract, Parameter } from '../contract/types';
import { credentialsOf } from './credentials';
import { encodeBody } from './encodeBody';
import { encode, pathValue, queryPairs, simpleValue } from './encodeParameter';
import { hostsOf, inertUrl } from './hostsOf';
import { listExamples, preferredMedia, schemaHolder } from './listExamples';
import type { SampleRequest, Text } from './request';

/** What a page chooses. Whatever it leaves out and the operation needs comes from the examples. */
export interface RequestValues {
  parameters?: Map<Parameter, unknown>;
  body?: unknown;
  security?: Record<string, string[]>;
  extraHeaders?: [name: string, value: string][];
}

export function buildRequest(
  contract: Contract,
  entry: Entry,
  given: RequestValues = {},
): SampleRequest {
  const values = entry.parameters
    .filter((parameter) => parameter.required || given.parameters?.has(parameter))
    .map((parameter) => ({
      parameter,
      value: given.parameters?.get(parameter) ?? exampleOf(contract, parameter),
    }));
  const valuesIn = (place: string): typeof values =>
    values.filter(({ parameter }) => parameter.in === place);
  const credentials = credentialsOf(contract, given.security ?? entry.security[0] ?? {});
  const pairsIn = (place: string): Text[] => [
    ...valuesIn(place).flatMap(({ parameter, value }) =>
      queryPairs(parameter, value).map((pair) => [pair]),
    ),
    ...credentials
      .filter((c) => c.place === place)
      .map(({ name, value }) => [`${encode(name)}=`, ...value]),
  ];

  const path = entry.name.replace(/\{([^}]*)\}/g, (_match, name: string) => {
    const found = valuesIn('path').find(({ parameter }) => parameter.name === name);
    return found ? pathValue(found.parameter, found.value) : encode(name);
  });
  const query = join(pairsIn('query'), '&');
  const cookies = join(pairsIn('cookie'), '; ');
  const [mediaType, media] = preferredMedia(entry.body) ?? [];
  const bodyValue = given.body ?? (media && listExamples(contract, media, 'request')[0]?.value);
  const encoded =
    mediaType && bodyValue !== undefined ? encodeBody(mediaType, bodyValue) : undefined;

  const headers: [string, Text | undefined][] = [
    ...credentials
      .filter(({ place }) => place === 'header')
      .map(({ name, value }): [string, Text] => [name, value]),
    ...valuesIn('header').map(({ parameter, value }): [string, Text] => [
      parameter.name,
      [simpleValue(parameter, value, String)],
    ]),
    ['Cookie', cookies.length > 0 ? cookies : undefined],
    ['Content-Type', encoded && [encoded.contentType]],
    ...(given.extraHeaders ?? []).map(([name, value]): [string, Text] => [name, [value]]),
  ];
  return {
    method: entry.method.toUpperCase(),
    hosts: hostsOf(entry.servers),
    target: mergeStrings([inertUrl(path), ...(query.length > 0 ? ['?', ...query] : [])]),
    headers: headers.flatMap(([name, value]) => (value ? [safeHeader(name, value)] : [])),
    body: encoded?.body,
  };
}

function exampleOf(contract: Contract, parameter: Parameter): unknown {
  const holder =
    parameter.example === undefined && !parameter.examples ? schemaHolder(parameter) : parameter;
  return listExamples(contract, holder, 'request')[0]?.value ?? parameter.name;
}

/** A line break would start another header, and curl reads a file for a name that begins with @. */
function safeHeader(name: string, value: Text): [string, Text] {
  const oneLine = value.map((part) =>
    typeof part === 'string' ? part.replace(/\p{Cc}+/gu, ' ') : part,
  );
  return [name.replace(/[^\w.-]/gu, encode), mergeStrings(oneLine)];
}

function join(texts: Text[], separator: string): Text {
  return texts.flatMap((text, index) => (index === 0 ? text : [separator, ...text]));
}

function mergeStrings(text: Text): Text {
  return text.reduce<Text>((merged, part) => {
    const last = merged.at(-1);
    return typeof part === 'string' && typeof last === 'string'
      ? [...merged.slice(0, -1), last + part]
      : [...merged, part];
  }, []);
}
