import Translate, { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import { headerOf } from '../../core/run/readAnswer';
import { layerHeader } from '../../core/simulator/answers/layer';
import { AnswerBody, Status } from './AnswerBody';
import type { Sample } from './frames';
import { runSample } from './runSample';
import { reset } from './simulators';
import { SkippedStep } from './SkippedStep';
import { change, useVisit, type Result, type Target } from './visit';

const sources: Record<Target, string> = {
  page: translate({ message: 'Simulated in this page' }),
  local: translate({ message: 'Simulated on your machine' }),
  live: translate({ message: 'Live' }),
};

const remembered = translate({ message: 'Remembered: it follows what you have done.' });
const layers: Record<string, string | undefined> = {
  handler: remembered,
  resource: remembered,
  example: translate({ message: 'A fixed example: it is the same whatever you send.' }),
};

/** Whether the answer misses something that one of the reader's earlier requests may have removed. */
function mayBeSpoilt({ id, answer, target }: Result, results: Result[]): boolean {
  const isWrite = (one: Result): boolean =>
    one.id < id && !one.line.startsWith('GET ') && (one.answer?.status ?? 500) < 300;
  const isMiss = [404, 409, 410].includes(answer?.status ?? 0);
  return target !== 'live' && isMiss && results.some(isWrite);
}

export function AnswerFrame({ sample, result }: { sample: Sample; result: Result }): ReactNode {
  const { results, shown } = useVisit();
  const { key, frame, step } = sample;
  const { answer, target } = result;
  const layer = answer && layers[headerOf(answer, layerHeader) ?? ''];

  function close(): void {
    change({ shown: { ...shown, [key]: undefined } });
    frame.button('run')?.focus();
  }
  function startAfresh(): void {
    frame.button('run')?.focus({ preventScroll: true });
    reset().then(
      () => runSample(sample),
      ({ message }: Error) => frame.set({ failure: message }),
    );
  }
  return (
    <div className="code run-answer" data-kind="example" data-sample="answer">
      <div className="code-bar">
        <span className="code-title">
          <Status answer={answer} />{' '}
          <button
            type="button"
            className="run-source"
            title={translate({ message: "Open the simulator's panel" })}
            onClick={() => change({ isPanelOpen: true })}
          >
            {sources[target]}
          </button>
        </span>
        {answer?.text && (
          <button type="button" data-copy="" aria-live="polite">
            <Translate>Copy</Translate>
          </button>
        )}
        <button
          type="button"
          aria-label={translate({ message: 'Close the answer' })}
          onClick={close}
        >
          <Translate>Close</Translate>
        </button>
      </div>
      <SkippedStep sample={sample} name={result.skipped} />
      {layer && <p className="run-note run-layer">{layer}</p>}
      {!step && mayBeSpoilt(result, results) && (
        <p className="run-note">
          <Translate>An earlier request of yours may have removed or changed this.</Translate>{' '}
          <button type="button" onClick={startAfresh}>
            <Translate>Reset the simulator and run again</Translate>
          </button>
        </p>
      )}
      <AnswerBody key={result.id} result={result} />
    </div>
  );
}
