import { kebab } from '../contract/anchors';
import { stringifyJson } from '../contract/json';
import { listEntries } from '../contract/listEntries';
import { findTarget, resolve } from '../contract/resolve';
import type { Body, Contract, Encoding, Header, Link, MediaType } from '../contract/types';
import { showValue } from '../schema/describeLimits';
import type { Direction } from '../schema/shape';
import type { ShapeReader } from '../schema/ShapeReader';
import { describeFields, describeRoot } from './describeFields';
import { parameterField } from './describeParameter';
import type { Html, Part } from './model';
import { code, escapeHtml, link, list, named, note, prose, type LinkResolver } from './prose';
import { titleOf } from './titleOf';

/** The reader hands out a page's anchors, so the order in which things are described matters. */
export interface Describing {
  reader: ShapeReader;
  links: LinkResolver;
}

interface MediaGroup {
  types: string[];
  media: MediaType;
}

/** A request body or a response: its fields in each media type, its headers and its links. */
export function describeBody(
  body: Body,
  anchor: string,
  direction: Direction,
  page: Describing,
): Part[] {
  const { reader, links } = page;
  const parts = [
    ...(body.summary ? [note(escapeHtml(body.summary))] : []),
    ...prose(body.description, links),
  ];
  groupBySchema(body).forEach(({ types, media }, index) => {
    const own = index > 0 ? reader.anchors.claim(`${anchor}-${kebab(types.join())}`) : undefined;
    const text = types.join(', ');
    if (own || text !== 'application/json') parts.push({ kind: 'caption', text, anchor: own });
    parts.push(...describeMedia(media, own ?? anchor, direction, page));
  });
  const headers = Object.entries(body.headers ?? {}).map(([name, header]) =>
    parameterField(name, resolve<Header>(reader.contract, header), `${anchor}-header`, reader),
  );
  const next = Object.entries(body.links ?? {}).map(([name, one]) =>
    describeLink(name, resolve<Link>(reader.contract, one), page),
  );
  return [
    ...parts,
    ...captioned('Response headers', describeFields(headers, links)),
    ...captioned('Use the response in', list(next)),
  ];
}

const captioned = (text: string, parts: Part[]): Part[] =>
  parts.length > 0 ? [{ kind: 'caption', text }, ...parts] : [];

function describeMedia(
  media: MediaType,
  anchor: string,
  direction: Direction,
  { reader, links }: Describing,
): Part[] {
  const fieldsOf = (schema: MediaType['schema'], at: string): Part[] =>
    schema === undefined ? [] : describeRoot(reader.read(schema, at, direction), links);
  const encodings = [
    ...Object.entries(media.encoding ?? {}).map(([name, one]) => [code(name), one] as const),
    ...(media.prefixEncoding ?? []).map((one, index) => [`Part ${index + 1}`, one] as const),
    ...(media.itemEncoding ? [['Each part', media.itemEncoding] as const] : []),
  ];
  return [
    ...prose(media.description, links),
    ...fieldsOf(media.schema, anchor),
    ...captioned('Each item of the stream', fieldsOf(media.itemSchema, `${anchor}-item`)),
    ...captioned(
      'How fields are encoded',
      list(encodings.flatMap(([name, one]) => describeEncoding(name, one))),
    ),
  ];
}

function describeEncoding(name: Html, encoding: Encoding): Html[] {
  const { contentType, style, explode, allowReserved, headers = {} } = encoding;
  const traits = [
    contentType && `as ${code(contentType)}`,
    style && `in the ${code(style)} style`,
    explode !== undefined && (explode ? 'one pair for each value' : 'with its values joined'),
    allowReserved && 'with reserved characters unencoded',
    ...Object.keys(headers).map((header) => `with the header ${code(header)}`),
  ].filter(Boolean);
  return traits.length > 0 ? [`${name}: ${traits.join(', ')}`] : [];
}

function describeLink(name: string, one: Link, { reader, links }: Describing): Html {
  const target = linkTarget(reader.contract, one);
  const title = target
    ? link(`#${target.anchor}`, target.title, links)
    : code(one.operationId ?? one.operationRef ?? name);
  const values = Object.entries({ ...one.parameters, 'the body': one.requestBody })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${escapeHtml(key)} from ${code(showValue(value))}`);
  const uses = values.length > 0 ? `, with ${values.join(' and ')}` : '';
  return named(title + uses, one.description, links);
}

function linkTarget(
  contract: Contract,
  { operationId, operationRef = '' }: Link,
): { anchor: string; title: string } | undefined {
  const operation = operationRef.startsWith('#') && findTarget(contract.document, operationRef);
  const entry = listEntries(contract, 'operation').find((one) =>
    operationId ? one.operationId === operationId : one.source === operation,
  );
  return entry && { ...entry, title: titleOf(contract, entry) };
}

/** Media types that share a schema are listed together, JSON first. */
export function groupBySchema({ content = {} }: Body): MediaGroup[] {
  const groups = new Map<string, MediaGroup>();
  const jsonFirst = Object.entries(content).sort(
    ([a], [b]) => Number(b === 'application/json') - Number(a === 'application/json'),
  );
  for (const [type, whole] of jsonFirst) {
    const media = { ...whole, example: undefined, examples: undefined };
    const key = stringifyJson(media);
    groups.set(key, { types: [...(groups.get(key)?.types ?? []), type], media });
  }
  return [...groups.values()];
}
