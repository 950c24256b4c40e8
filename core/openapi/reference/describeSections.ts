import { message as reasons } from 'statuses';
import { say } from '../../texts/say';
import { anchorWithin } from '../anchorWithin';
import { kebab } from '../contract/anchors';
import { isObject, stringifyJson } from '../contract/json';
import type { Entry } from '../contract/listEntries';
import type { Body, Contract, MediaType } from '../contract/types';
import { SchemaView } from '../requests/bodies/SchemaView';
import { describeBody, groupBySchema, type Describing } from './describeBody';
import { describeFields } from './describeFields';
import { parameterField } from './describeParameter';
import type { Part, ResponseModel, Section } from './model';
import { anchorLink, note } from './prose';

const emptyObjectKeys = ['type', 'properties', 'additionalProperties'];

const parameterTitles = {
  path: 'Path parameters',
  query: 'Query parameters',
  querystring: 'Query string',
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
    sections.push({ title: say(title), anchor, parts: partsAt(anchor) });
  };

  for (const [location, title] of Object.entries(parameterTitles)) {
    const parameters = entry.parameters.filter((parameter) => parameter.in === location);
    if (parameters.length === 0) continue;
    add(title, location, (anchor) =>
      describeFields(
        parameters.map((one) => parameterField(one.name, one, anchor, page.reader)),
        page.links,
      ),
    );
  }

  const { body } = entry;
  if (body && isEvent) add('Payload', 'payload', (at) => describeBody(body, at, 'response', page));
  if (body && !isEvent && !allowsNothing(body)) {
    const title = `Request body${isOptional(page.reader.contract, body) ? ' (optional)' : ''}`;
    add(title, 'body', (at) => describeBody(body, at, 'request', page));
  }

  const main = isEvent ? undefined : entry.responses.find(([status]) => status.startsWith('2'));
  if (main)
    add(`${say('Response')} ${main[0]}`, 'response', (at) =>
      describeBody(main[1], at, 'response', page),
    );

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

/** `required` is often forgotten, and "optional" must not stand above required fields. */
const isOptional = (contract: Contract, { required, content = {} }: Body): boolean =>
  !required &&
  Object.values(content).every(
    (media) => SchemaView.ofMedia(contract, media).required.length === 0,
  );

/** Some generators give every operation a body, even one in which no field may stand. */
function allowsNothing({ content = {}, description, required }: Body): boolean {
  const isEmpty = ({ schema }: MediaType): boolean =>
    isObject(schema) &&
    schema.additionalProperties === false &&
    Object.keys(schema).every((key) => emptyObjectKeys.includes(key)) &&
    Object.keys(schema.properties ?? {}).length === 0;
  const media = Object.values(content);
  return !description && !required && media.length > 0 && media.every(isEmpty);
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
    const key = stringifyJson(groupBySchema(response));
    const same = response.content && firstWithBody.get(key);
    if (!same) firstWithBody.set(key, { status, anchor });
    const parts = describeBody(
      same ? { ...response, content: {} } : response,
      anchor,
      'response',
      page,
    );
    if (same)
      parts.push(
        note(`${say('The body is the same as for')} ${anchorLink(same.anchor, same.status)}.`),
      );
    return { status, reason: reasons[Number(status)] ?? '', anchor, parts };
  });
}
