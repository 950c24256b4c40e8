import Translate, { translate } from '@docusaurus/Translate';
import { abilities } from '@generated/simulator/default/createSimulator';
import { useState, type ReactNode } from 'react';
import { stringifyJson } from '../../../core/openapi/contract/json';
import type { LoggedEvent } from '../../../core/simulator/state';
import { AnswerBody, Status } from '../AnswerBody';
import { Coloured } from '../Coloured';
import { useVisit, type ListedRecord, type Result } from '../visit';

export function Lists(): ReactNode {
  const { results, events, records, target } = useVisit();
  const own = records.filter(({ isSeed }) => !isSeed);
  const [chosen, setChosen] = useState(0);
  const lists = [
    {
      label: translate({ message: 'Requests ({count})' }, { count: results.length }),
      list: <Requests results={results} />,
    },
    own.length > 0 && {
      label: translate({ message: 'Records ({count})' }, { count: own.length }),
      list: <Records records={own} />,
    },
    target !== 'live' &&
      abilities.events && {
        label: translate({ message: 'Events ({count})' }, { count: events.length }),
        list: <Events events={events} />,
      },
  ];
  const open = lists[chosen] || lists[0] || undefined;
  return (
    <>
      <div className="switch switch-tabs" role="group" aria-label={translate({ message: 'List' })}>
        {lists.map(
          (one, index) =>
            one && (
              <button
                key={index}
                type="button"
                aria-pressed={one === open}
                onClick={() => setChosen(index)}
              >
                {one.label}
              </button>
            ),
        )}
      </div>
      {open?.list}
    </>
  );
}

/** Draws its content only while it is open, as a list can hold hundreds. */
function Row({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{summary}</summary>
        {isOpen && children}
      </details>
    </li>
  );
}

function Requests({ results }: { results: Result[] }): ReactNode {
  if (results.length === 0)
    return (
      <p className="quiet-note">
        <Translate>Choose Run on any request.</Translate>
      </p>
    );
  return (
    <ul className="run-list">
      {results.toReversed().map((result) => (
        <Row
          key={result.id}
          summary={
            <>
              <Status answer={result.answer} /> {result.line}
            </>
          }
        >
          <div className="code" data-kind="example">
            <AnswerBody result={result} />
          </div>
        </Row>
      ))}
    </ul>
  );
}

function Records({ records }: { records: ListedRecord[] }): ReactNode {
  return (
    <ul className="run-list">
      {records.toReversed().map(({ resource, id, record }, index) => (
        <Row
          key={records.length - index}
          summary={
            <>
              <small>{resource}</small> {id}
            </>
          }
        >
          <div className="code" data-kind="example">
            <Coloured text={stringifyJson(record, 2)} />
          </div>
        </Row>
      ))}
    </ul>
  );
}

function Events({ events }: { events: LoggedEvent[] }): ReactNode {
  if (events.length === 0)
    return (
      <p className="quiet-note">
        <Translate>No event has fired yet.</Translate>
      </p>
    );
  return (
    <ul className="run-list">
      {events.toReversed().map((event) => (
        <Row
          key={event.delivery}
          summary={
            <>
              <small>{event.time.slice(11, 19)}</small> {event.name}
            </>
          }
        >
          <EventDetails {...event} />
        </Row>
      ))}
    </ul>
  );
}

function EventDetails({
  body,
  headers,
  secret,
  url,
  outcome,
  note,
  attempts,
}: LoggedEvent): ReactNode {
  const tries = attempts.map(({ status, error }) => status ?? error).join(', ');
  const lines = [
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    secret && translate({ message: '\nSigned with {secret}' }, { secret }),
    url &&
      (outcome === 'logged'
        ? translate({ message: 'For {url}, not sent. {value2}' }, { url, value2: note ?? '' })
        : translate({ message: 'To {url}: {outcome}' }, { url, outcome })),
    tries && translate({ message: 'Answers: {tries}' }, { tries }),
  ];
  return (
    <div className="code" data-kind="example" data-sample="event">
      <div className="code-bar">
        <span className="code-title">
          <Translate>Headers and raw body</Translate>
        </span>
        <button type="button" data-copy="" aria-live="polite">
          <Translate>Copy</Translate>
        </button>
      </div>
      <div className="run-headers">
        <p>{lines.filter(Boolean).join('\n')}</p>
      </div>
      <Coloured text={body} />
    </div>
  );
}
