import { message as reasons } from 'statuses';
import { anchorWithin } from '../addresses';
import { anchorPart, kebab } from '../contract/anchors';
import type { Entry } from '../contract/listEntries';
import { resolve } from '../contract/resolve';
import type { Body, Header, WithExamples } from '../contract/types';
import { schemaHolder } from '../requests/listExamples';
import type { Direction, Field } from '../schema/shape';
import type { ShapeReader } from '../schema/ShapeReader';
import { describeFields, describeRoot } from './describeFields';
import type { Part, ResponseModel, Section } from './model';
import { anchorLink, prose, type LinkResolver } from './prose';

/** The reader hands out a page's anchors, so the order in which things are described matters. */
export interface Describing {
  reader: ShapeReader;
  links: LinkResolver;
}

const parameterTitles = {
  path: 'Path parameters',
  query: 'Query parameters',
  header: 'Headers',
  cookie: 'Cookies',
};

/** Everything that an entry sends and answers, section by section. */
export function describeSections(entry: Entry, page: Describing): Section[] {
  const isEvent = entry.kind === 'event';
  const claim = (name: string): string =>
    page.reader.anchors.claim(anchorWithin(entry.anchor, name));
  const sections: Section[] = [];
  const add = (title: string, name: string, partsAt: (anchor: string) => Part[]): void => {
    const anchor = claim(name);
    sections.push({ title, anchor, parts: partsAt(anchor) });
  };

  for (const [location, title] of Object.entries(parameterTitles)) {
    const parameters = entry.parameters.filter((parameter) => parameter.in === location);
    if (parameters.length === 0) continue;
    add(title, location, (anchor) =>
      describeFields(
        parameters.map((one) => parameterField(one.name, one, anchor, page)),
        page.links,
      ),
    );
  }

  const { body } = entry;
  if (body && isEvent) add('Payload', 'payload', (at) => describeBody(body, at, 'response', page));
  if (body && !isEvent) {
    const title = `Request body${body.required ? '' : ' (optional)'}`;
    add(title, 'body', (at) => describeBody(body, at, 'request', page));
  }

  const main = isEvent ? undefined : entry.responses.find(([status]) => status.startsWith('2'));
  if (main)
    add(`Response ${main[0]}`, 'response', (at) => describeBody(main[1], at, 'response', page));

  const others = entry.responses.filter((response) => response !== main);
  if (others.length > 0) {
    const areErrors = others.every(([status]) => !/^[123]/.test(status));
    const title = isEvent ? 'Your answer' : areErrors ? 'Errors' : 'Other responses';
    add(title, kebab(title), () => [
      { kind: 'responses', responses: describeResponses(others, claim, page) },
    ]);
  }
  return sections;
}

/** Statuses that share a body show it once. */
function describeResponses(
  responses: Entry['responses'],
  claim: (name: string) => string,
  page: Describing,
): ResponseModel[] {
  const firstWithBody = new Map<string, { status: string; anchor: string }>();
  return responses.map(([status, response]) => {
    const anchor = claim(status);
    const key = JSON.stringify(groupBySchema(response));
    const same = response.content && firstWithBody.get(key);
    if (!same) firstWithBody.set(key, { status, anchor });
    const parts = describeBody(
      same ? { ...response, content: {} } : response,
      anchor,
      'response',
      page,
    );
    if (same) {
      const html = `The body is the same as for ${anchorLink(same.anchor, same.status)}.`;
      parts.push({ kind: 'note', role: 'plain', html });
    }
    return { status, reason: reasons[Number(status)] ?? '', anchor, parts };
  });
}

function parameterField(
  name: string,
  parameter: Header,
  under: string,
  { reader }: Describing,
): Field {
  const anchor = reader.anchors.claim(`${under}-${anchorPart(name)}`);
  const shape = reader.read(schemaHolder(parameter).schema, anchor, 'both');
  const {
    description = shape.description,
    deprecated = shape.deprecated,
    required = false,
  } = parameter;
  return { name, anchor, kind: 'property', required, shape: { ...shape, description, deprecated } };
}

function describeBody(body: Body, anchor: string, direction: Direction, page: Describing): Part[] {
  const { reader, links } = page;
  const parts = prose(body.description, links);
  groupBySchema(body).forEach(({ types, schema }, index) => {
    const own = index > 0 ? reader.anchors.claim(`${anchor}-${kebab(types.join())}`) : undefined;
    const text = types.join(', ');
    if (own || text !== 'application/json') parts.push({ kind: 'caption', text, anchor: own });
    if (schema !== undefined)
      parts.push(...describeRoot(reader.read(schema, own ?? anchor, direction), links));
  });
  const headers = Object.entries(body.headers ?? {}).map(([name, header]) =>
    parameterField(name, resolve<Header>(reader.contract, header), `${anchor}-header`, page),
  );
  if (headers.length > 0) parts.push({ kind: 'caption', text: 'Response headers' });
  return [...parts, ...describeFields(headers, links)];
}

interface MediaGroup {
  types: string[];
  schema: WithExamples['schema'];
}

/** Media types that share a schema are listed together, JSON first. */
function groupBySchema({ content = {} }: Body): MediaGroup[] {
  const groups = new Map<string, MediaGroup>();
  const jsonFirst = Object.entries(content).sort(
    ([a], [b]) => Number(b === 'application/json') - Number(a === 'application/json'),
  );
  for (const [type, { schema }] of jsonFirst) {
    const key = JSON.stringify(schema ?? null);
    groups.set(key, { types: [...(groups.get(key)?.types ?? []), type], schema });
  }
  return [...groups.values()];
}
