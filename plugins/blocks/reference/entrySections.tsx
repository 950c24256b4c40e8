import { STATUS_CODES } from 'node:http';
import { Fragment, type ReactNode } from 'react';
import { anchorPart, kebab } from '../../../core/openapi/contract/anchors';
import type { Entry } from '../../../core/openapi/contract/listEntries';
import { resolve } from '../../../core/openapi/contract/resolve';
import type { Body, Header, WithExamples } from '../../../core/openapi/contract/types';
import { schemaHolder } from '../../../core/openapi/requests/listExamples';
import type { Direction, Field } from '../../../core/openapi/schema/shape';
import type { ShapeReader } from '../../../core/openapi/schema/ShapeReader';
import { Description } from './Description';
import { FieldList, Root } from './Fields';
import { Heading, isSuccess } from './labels';

// Plain functions, not components: the reader hands out anchors, so the order of calls matters.

const places = {
  path: 'Path parameters',
  query: 'Query parameters',
  header: 'Headers',
  cookie: 'Cookies',
};

/** Everything that an entry sends and answers, section by section. */
export function entrySections(reader: ShapeReader, entry: Entry): ReactNode {
  const isEvent = entry.kind === 'event';
  const claim = (section: string): string => reader.anchors.claim(`${entry.anchor}--${section}`);
  const section = (title: string, anchor: string, content: ReactNode): ReactNode => (
    <Fragment key={anchor}>
      <Heading as="h4" anchor={anchor}>
        {title}
      </Heading>
      {content}
    </Fragment>
  );
  const sections: ReactNode[] = [];

  for (const [place, title] of Object.entries(places)) {
    const parameters = entry.parameters.filter((parameter) => parameter.in === place);
    if (parameters.length === 0) continue;
    const anchor = claim(place);
    const fields = parameters.map((parameter) =>
      parameterField(reader, parameter.name, parameter, anchor),
    );
    sections.push(section(title, anchor, <FieldList fields={fields} />));
  }
  if (entry.body) {
    const anchor = claim(isEvent ? 'payload' : 'body');
    const title = isEvent ? 'Payload' : `Request body${entry.body.required ? '' : ' (optional)'}`;
    sections.push(
      section(
        title,
        anchor,
        bodyContent(reader, entry.body, anchor, isEvent ? 'response' : 'request'),
      ),
    );
  }

  const main = isEvent ? undefined : entry.responses.find(([status]) => isSuccess(status));
  if (main) {
    const anchor = claim('response');
    sections.push(
      section(`Response ${main[0]}`, anchor, bodyContent(reader, main[1], anchor, 'response')),
    );
  }
  const others = entry.responses.filter((response) => response !== main);
  if (others.length > 0) {
    const title = isEvent
      ? 'Your answer'
      : others.some(([status]) => /^[123]/.test(status))
        ? 'Other responses'
        : 'Errors';
    const anchor = claim(kebab(title));
    const firstWithBody = new Map<string, { status: string; id: string }>();
    const folds = others.map(([status, response]) => {
      const id = claim(status);
      const body = JSON.stringify(groupBySchema(response));
      const same = response.content && firstWithBody.get(body);
      if (!same) firstWithBody.set(body, { status, id });
      return (
        <details key={id} id={id} className="response">
          <summary>
            <b>{status}</b> {STATUS_CODES[status]}
          </summary>
          {bodyContent(reader, same ? { ...response, content: {} } : response, id, 'response')}
          {same && (
            <p>
              The body is the same as for <a href={`#${same.id}`}>{same.status}</a>.
            </p>
          )}
        </details>
      );
    });
    sections.push(section(title, anchor, <div className="responses">{folds}</div>));
  }
  return sections;
}

function parameterField(
  reader: ShapeReader,
  name: string,
  parameter: Header,
  under: string,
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

function bodyContent(
  reader: ShapeReader,
  body: Body,
  anchor: string,
  direction: Direction,
): ReactNode {
  const media = groupBySchema(body).map(({ types, schema }, index) => {
    const own = index === 0 ? anchor : reader.anchors.claim(`${anchor}-${kebab(types.join())}`);
    return (
      <Fragment key={own}>
        {(index > 0 || types.join() !== 'application/json') && (
          <p id={index === 0 ? undefined : own} className="choice-heading">
            {types.join(', ')}
          </p>
        )}
        {schema !== undefined && <Root shape={reader.read(schema, own, direction)} />}
      </Fragment>
    );
  });
  const headers = Object.entries(body.headers ?? {}).map(([name, header]) =>
    parameterField(reader, name, resolve<Header>(reader.contract, header), `${anchor}-header`),
  );
  return (
    <>
      <Description text={body.description} />
      {media}
      {headers.length > 0 && <p className="choice-heading">Response headers</p>}
      <FieldList fields={headers} />
    </>
  );
}

/** Media types that share a schema are listed together, JSON first. */
function groupBySchema({
  content = {},
}: Body): { types: string[]; schema: WithExamples['schema'] }[] {
  const groups = new Map<string, { types: string[]; schema: WithExamples['schema'] }>();
  const jsonFirst = Object.entries(content).sort(
    ([a], [b]) => Number(b === 'application/json') - Number(a === 'application/json'),
  );
  for (const [type, { schema }] of jsonFirst) {
    const key = JSON.stringify(schema ?? null);
    groups.set(key, { types: [...(groups.get(key)?.types ?? []), type], schema });
  }
  return [...groups.values()];
}
