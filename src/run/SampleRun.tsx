import Translate, { translate } from '@docusaurus/Translate';
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import type { LanguageId } from '../../core/openapi/requests/languages';
import { getPreference, onPreferenceChange } from '../preferences/store';
import { AnswerFrame } from './AnswerFrame';
import { Editor } from './Editor';
import type { Sample } from './frames';
import { needsConfirming, serverOf, whyNotLive } from './live';
import { prepare } from './prepare';
import { runSample } from './runSample';
import { showSample } from './showSample';
import { change, useVisit, visit as latest } from './visit';

/** Runs a sample, or has its frame ask first if the request could change something real. */
export async function askToRun(sample: Sample): Promise<void> {
  const mustAsk =
    latest.target === 'live' &&
    needsConfirming(sample) &&
    !whyNotLive(sample, prepare(sample, latest));
  if (mustAsk) sample.frame.dispatchEvent(new Event('confirm-run'));
  else await runAndShow(sample);
}

async function runAndShow(sample: Sample): Promise<void> {
  await runSample(sample);
  requestAnimationFrame(() =>
    sample.frame.nextElementSibling
      ?.querySelector('.run-answer')
      ?.scrollIntoView({ block: 'nearest' }),
  );
}

/** What stands under a request's frame: its editor and its answer. */
export function SampleRun({ sample }: { sample: Sample }): ReactNode {
  const { key, panel, frame } = sample;
  const visit = useVisit();
  const { drafts, outputs, credentials, target } = visit;
  const language = useSyncExternalStore(onPreferenceChange, () => getPreference('language'));
  const prepared = useMemo(
    () => prepare(sample, { drafts, outputs, credentials }),
    [sample, drafts, outputs, credentials],
  );
  const isEditing = visit.editing[key] ?? false;
  const result = visit.results.find(({ id }) => id === visit.shown[key]);

  useLayoutEffect(() => {
    const { request, draft, carried } = prepared;
    const isChanged = Object.keys({ ...draft, ...carried }).length > 0 || 'edited' in panel.dataset;
    if (isChanged)
      showSample(panel, request, language as LanguageId, target === 'live' ? {} : carried);
  }, [panel, prepared, language, target]);

  useLayoutEffect(() => {
    frame.querySelector('[data-edit]')?.setAttribute('aria-expanded', String(isEditing));
  }, [frame, isEditing]);

  function close(): void {
    change({ shown: { ...visit.shown, [key]: undefined } });
    frame.querySelector<HTMLElement>('[data-run]')?.focus();
  }

  return (
    <>
      {isEditing && <Editor sample={sample} prepared={prepared} onRun={() => askToRun(sample)} />}
      {target === 'live' && <Confirmation sample={sample} />}
      <span className="visually-hidden" role="status">
        {result &&
          translate(
            { message: 'Answer {id}: {outcome}' },
            { id: result.id, outcome: result.answer?.status ?? result.failure ?? '' },
          )}
      </span>
      {result && <AnswerFrame result={result} onClose={close} />}
    </>
  );
}

function Confirmation({ sample }: { sample: Sample }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { frame, runnable } = sample;
  useEffect(() => {
    const ask = (): void => setAsking(true);
    frame.addEventListener('confirm-run', ask);
    return () => frame.removeEventListener('confirm-run', ask);
  }, [frame]);
  if (!isAsking) return null;

  function answer(isConfirmed: boolean): void {
    setAsking(false);
    frame.querySelector<HTMLElement>('[data-run]')?.focus();
    if (isConfirmed) void runAndShow(sample);
  }
  // Modal, so that the server and the request cannot change between the question and the answer.
  return (
    <dialog
      className="run-confirm"
      aria-label={translate({ message: 'Confirm a live request' })}
      ref={(dialog) => void (dialog && !dialog.open && dialog.showModal())}
      onClose={() => answer(false)}
    >
      <p>
        <Translate>This sends a real</Translate> <code>{runnable.entry.httpMethod}</code>{' '}
        <Translate>to</Translate> <code>{serverOf(sample).address}</code>
        <Translate>, and may change real data.</Translate>
      </p>
      <button type="button" className="action" onClick={() => answer(false)}>
        <Translate>Cancel</Translate>
      </button>{' '}
      <button type="button" className="action action-primary" onClick={() => answer(true)}>
        <Translate>Send it</Translate>
      </button>
    </dialog>
  );
}
