import Translate, { translate } from '@docusaurus/Translate';
import { abilities } from '@generated/simulator/default/createSimulator';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Icon } from '../../icons/Icon';
import { refresh, reset } from '../simulators';
import { change, useVisit } from '../visit';
import { WithForms } from '../WithForms';
import type { Attempt } from './Clock';

const pollMilliseconds = 1000;

/** This visit's requests, records and events, the simulator's controls, and where requests go. */
export function Panel(): ReactNode {
  const { isPanelOpen, target, events } = useVisit();
  const opener = useRef<HTMLButtonElement>(null);
  const [unreachable, setUnreachable] = useState('');

  useEffect(() => {
    // While the reader is not looking, only the page's own simulator is asked, for its events.
    if (!isPanelOpen && !(target === 'page' && abilities.events)) return undefined;
    function poll(): void {
      if (document.hidden) return;
      refresh().then(
        () => setUnreachable(''),
        ({ message }: Error) => setUnreachable(message),
      );
    }
    poll();
    const timer = setInterval(poll, pollMilliseconds);
    return () => clearInterval(timer);
  }, [target, isPanelOpen]);

  function close(): void {
    const hadFocus = document.activeElement?.matches('.run-panel *, body');
    flushSync(() => change({ isPanelOpen: false }));
    if (hadFocus) opener.current?.focus();
  }
  const name =
    target === 'live'
      ? translate({ message: 'Live requests' })
      : translate({ message: 'Simulator' });
  return (
    <aside className="run-panel" aria-label={name} data-open={isPanelOpen}>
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
      {isPanelOpen && <OpenPanel name={name} unreachable={unreachable} onClose={close} />}
    </aside>
  );
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

function OpenPanel({
  name,
  unreachable,
  onClose,
}: {
  name: string;
  unreachable: string;
  onClose: () => void;
}): ReactNode {
  const [outcome, setOutcome] = useState({ text: '', isFailure: false });
  const attempt: Attempt = (work, text = '') =>
    void work.then(
      () => setOutcome({ text, isFailure: false }),
      ({ message }: Error) => setOutcome({ text: message, isFailure: true }),
    );

  useEffect(() => {
    // What lies over the panel takes the key for itself.
    const onKeyDown = ({ key }: KeyboardEvent): void =>
      void (
        key === 'Escape' &&
        !document.querySelector('dialog[open], .code[popover]') &&
        onClose()
      );
    document.addEventListener('keydown', onKeyDown, { capture: true });
    return () => document.removeEventListener('keydown', onKeyDown, { capture: true });
  }, [onClose]);

  return (
    <>
      <div className="run-panel-head">
        <h2 ref={takeFocus} tabIndex={-1}>
          {name}
        </h2>
        <button
          type="button"
          className="action"
          onClick={() =>
            attempt(reset(), translate({ message: 'Everything is back as it was at the start.' }))
          }
        >
          <Translate>Reset</Translate>
        </button>
        <button
          type="button"
          className="action action-icon"
          aria-label={translate({ message: 'Close the panel' })}
          onClick={onClose}
        >
          <Icon name="close" />
        </button>
      </div>
      <p
        className="run-outcome"
        role="status"
        data-failed={outcome.isFailure || unreachable !== ''}
      >
        {unreachable || outcome.text}
      </p>
      <div className="run-panel-body">
        <WithForms>{({ PanelBody }) => <PanelBody attempt={attempt} />}</WithForms>
      </div>
    </>
  );
}
