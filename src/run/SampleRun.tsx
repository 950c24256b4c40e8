import Translate, { translate } from '@docusaurus/Translate';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { LanguageId } from '../../core/openapi/requests/languages';
import { writeSample } from '../../core/run/writeSample';
import type { Frame } from '../blocks/Frame';
import { AnswerFrame } from './AnswerFrame';
import type { Sample } from './frames';
import { serverOf } from './live';
import { prepare } from './prepare';
import { runSample } from './runSample';
import { useFrameState } from './useFrameState';
import { useVisit } from './visit';
import { WithForms } from './WithForms';

/** What stands in a frame's slot: the editor and the answer of the chosen tab's request. */
export function SampleRun({ frame, samples }: { frame: Frame; samples: Sample[] }): ReactNode {
  const { tab, isEditing, isConfirming } = useFrameState(frame);
  const sample = samples[tab] as Sample;
  const { drafts, typed, inputs, done, made, credentials, target, results, shown } = useVisit();
  const prepared = useMemo(
    () => prepare(sample, { drafts, typed, inputs, done, made, credentials, target }),
    [sample, drafts, typed, inputs, done, made, credentials, target],
  );
  const result = results.find(({ id }) => id === shown[sample.key]);

  useLayoutEffect(() => {
    const write = (language: string): string => writeSample(prepared.shown, language as LanguageId);
    frame.rewrite(sample.panel, prepared.isChanged ? write : undefined);
  }, [frame, sample, prepared]);

  return (
    <>
      {isEditing && (
        <WithForms>{({ Editor }) => <Editor sample={sample} prepared={prepared} />}</WithForms>
      )}
      {isConfirming && <Confirmation sample={sample} />}
      <span className="visually-hidden" role="status">
        {result &&
          translate(
            { message: 'Answer {id}: {outcome}' },
            { id: result.id, outcome: result.answer?.status ?? result.failure ?? '' },
          )}
      </span>
      {result && <AnswerFrame sample={sample} result={result} />}
    </>
  );
}

/** What stands in the slot of a stand-in's bar, from the click on it until Reset. */
export function SignInRun({ bar, sample }: { bar: Frame; sample: Sample }): ReactNode {
  const { isEditing } = useFrameState(bar);
  const { signIns } = useVisit();
  if (!isEditing && !signIns[sample.key]) return null;
  return <WithForms>{({ StandIn }) => <StandIn bar={bar} sample={sample} />}</WithForms>;
}

function Confirmation({ sample }: { sample: Sample }): ReactNode {
  const { frame, runnable } = sample;

  function answer(isConfirmed: boolean): void {
    flushSync(() => frame.set({ isConfirming: false }));
    frame.button('run')?.focus();
    if (isConfirmed) void runSample(sample);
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
