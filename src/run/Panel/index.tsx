import Translate, { translate } from '@docusaurus/Translate';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { control, refresh, reset } from '../simulators';
import { change, useVisit } from '../visit';
import { Events, Requests } from './Lists';
import { TargetChoice } from './TargetChoice';

const leaps = { minute: 60, hour: 3600, day: 86_400 };
const pollMilliseconds = 1000;

/** This visit's requests and events, the clock, and where requests go. */
export function Panel(): ReactNode {
  const { isPanelOpen, target, results, events, now } = useVisit();
  const [list, setList] = useState<'requests' | 'events'>('requests');
  const [failure, setFailure] = useState('');
  const [opener, heading] = [useRef<HTMLButtonElement>(null), useRef<HTMLHeadingElement>(null)];
  const attempt = (work: Promise<unknown>): void =>
    void work.then(
      () => setFailure(''),
      ({ message }: Error) => setFailure(message),
    );

  useEffect(() => {
    if (isPanelOpen) heading.current?.focus();
  }, [isPanelOpen, heading]);

  useEffect(() => {
    // The reader's own simulator is asked only while they look.
    if (target === 'local' && !isPanelOpen) return undefined;
    const poll = (): void => void (document.hidden || attempt(refresh()));
    poll();
    const timer = setInterval(poll, pollMilliseconds);
    return () => clearInterval(timer);
  }, [target, isPanelOpen]);

  function close(): void {
    change({ isPanelOpen: false });
    requestAnimationFrame(() => opener.current?.focus());
  }
  const name =
    target === 'live'
      ? translate({ message: 'Live requests' })
      : translate({ message: 'Simulator' });
  const counts = {
    requests: translate({ message: 'Requests ({count})' }, { count: results.length }),
    events: translate({ message: 'Events ({count})' }, { count: events.length }),
  };
  return (
    <aside
      className="run-panel"
      aria-label={name}
      data-open={isPanelOpen}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <button
        ref={opener}
        type="button"
        className="action"
        hidden={isPanelOpen}
        onClick={() => change({ isPanelOpen: true })}
      >
        <Icon name="bolt" size={16} /> {name}
        {events.length > 0 && (
          <span className="label label-accent">
            {events.length}
            <span className="visually-hidden">
              {' '}
              <Translate>events</Translate>
            </span>
          </span>
        )}
      </button>
      {isPanelOpen && (
        <>
          <div className="run-panel-head">
            <h2 ref={heading} tabIndex={-1}>
              {name}
            </h2>
            <button type="button" className="action" onClick={() => attempt(reset())}>
              <Translate>Reset</Translate>
            </button>
            <button
              type="button"
              className="action action-icon"
              aria-label={translate({ message: 'Close the panel' })}
              onClick={close}
            >
              <Icon name="close" />
            </button>
          </div>
          <TargetChoice />
          {target !== 'live' && (
            <fieldset>
              <legend>
                <Translate>Move time on</Translate>{' '}
                {now && (
                  <small>
                    <Translate>from</Translate> {now.slice(0, 16).replace('T', ' ')} UTC
                  </small>
                )}
              </legend>
              <div className="run-actions">
                {Object.entries(leaps).map(([unit, advanceSeconds]) => (
                  <button
                    key={unit}
                    type="button"
                    className="action"
                    onClick={() => attempt(control('clock', { advanceSeconds }).then(refresh))}
                  >
                    +1 {unit}
                  </button>
                ))}
              </div>
            </fieldset>
          )}
          <p className="run-complaint" role="status">
            {failure}
          </p>
          <div
            className="switch switch-tabs"
            role="group"
            aria-label={translate({ message: 'List' })}
          >
            {(['requests', 'events'] as const).map((one) => (
              <button
                key={one}
                type="button"
                aria-pressed={list === one}
                onClick={() => setList(one)}
              >
                {counts[one]}
              </button>
            ))}
          </div>
          {list === 'requests' ? <Requests results={results} /> : <Events events={events} />}
        </>
      )}
    </aside>
  );
}
