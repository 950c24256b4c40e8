import { Fragment, type ReactNode } from 'react';
import type { Entry } from '../../../core/openapi/contract/listEntries';
import type { Contract } from '../../../core/openapi/contract/types';
import { buildRequest } from '../../../core/openapi/requests/buildRequest';
import { credentialsOf } from '../../../core/openapi/requests/credentials';
import type { ShapeReader } from '../../../core/openapi/schema/ShapeReader';
import { Description } from './Description';
import { entrySections } from './entrySections';
import { Examples, examplesOf, responseExamples } from './Examples';
import { Heading, MethodLabel } from './labels';
import { RequestSample } from './RequestSample';

export function titleOf({ kind, name, method, summary }: Entry): string {
  return kind === 'event' ? name : summary?.trim() || `${method.toUpperCase()} ${name}`;
}

/** One operation or event: its fields on the left, its samples on the right. */
export function renderEntry(reader: ShapeReader, entry: Entry): ReactNode {
  const { contract } = reader;
  const isEvent = entry.kind === 'event';
  const name = entry.operationId ?? entry.anchor;
  return (
    <section
      key={entry.anchor}
      className="entry"
      data-entry={entry.kind}
      data-name={isEvent ? entry.name : entry.operationId}
    >
      <div className="entry-intro">
        <Heading as="h3" anchor={entry.anchor}>
          {titleOf(entry)}
        </Heading>
        <p className="entry-route">
          <MethodLabel method={entry.method} />{' '}
          {isEvent ? entry.summary : <code>{entry.name}</code>}
          {entry.deprecated && (
            <>
              {' '}
              <span className="label label-warn">deprecated</span>
            </>
          )}
        </p>
        <Description text={entry.description} />
        <Access contract={contract} entry={entry} />
      </div>
      <div className="entry-samples">
        {isEvent ? (
          <Examples name={entry.name} title="Payload" examples={examplesOf(contract, entry.body)} />
        ) : (
          <>
            <RequestSample entry={entry} request={buildRequest(contract, entry)} />
            <Examples
              name={name}
              title="Response"
              examples={responseExamples(contract, entry.responses)}
            />
          </>
        )}
      </div>
      <div className="entry-fields">{entrySections(reader, entry)}</div>
    </section>
  );
}

function Access({ contract, entry }: { contract: Contract; entry: Entry }): ReactNode {
  const joined = (items: ReactNode[], separator: string): ReactNode =>
    items.map((item, index) => (
      <Fragment key={index}>
        {index > 0 && separator}
        {item}
      </Fragment>
    ));
  const code = (text: string): ReactNode => <code>{text}</code>;
  const ways = entry.security.map((requirement) => {
    const labels = credentialsOf(contract, requirement).map(({ label }) => code(label));
    return labels.length > 0 ? joined(labels, ' and ') : 'none';
  });
  return (
    <>
      {ways.length > 0 && <p className="entry-access">Authentication: {joined(ways, ', or ')}</p>}
      {entry.scopes.length > 0 && (
        <p className="entry-access">Scopes: {joined(entry.scopes.map(code), ', ')}</p>
      )}
    </>
  );
}
