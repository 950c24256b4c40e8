import Translate, { translate } from '@docusaurus/Translate';
import { useState, type ReactNode } from 'react';
import { mostShownCharacters, type Answer } from '../../core/run/readAnswer';
import { Coloured } from './Coloured';
import { bodies } from './runSample';
import { saveFile } from '../downloads/saveFile';
import { simulate, simulatorOrigin } from './simulators';
import { change, type Result, type Target } from './visit';

const sources: Record<Target, string> = {
  page: translate({ message: 'Simulated in this page' }),
  local: translate({ message: 'Simulated on your machine' }),
  live: translate({ message: 'Live' }),
};

export function Status({ answer }: Pick<Result, 'answer'>): ReactNode {
  return (
    <b className="run-status" data-ok={answer !== undefined && answer.status < 400}>
      {answer?.status ?? translate({ message: 'No answer' })}
    </b>
  );
}

export function AnswerFrame({
  result,
  onClose,
}: {
  result: Result;
  onClose: () => void;
}): ReactNode {
  const { answer, target } = result;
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
          onClick={onClose}
        >
          <Translate>Close</Translate>
        </button>
      </div>
      <AnswerBody key={result.id} result={result} />
    </div>
  );
}

export function AnswerBody({ result }: { result: Result }): ReactNode {
  const { id, answer, failure } = result;
  if (!answer) return <p className="run-note">{failure}</p>;
  const { headers, text, isJson, isCut, size } = answer;
  const body = bodies.get(id);
  const link = text?.match(/https?:[^"\s]+\/simulator\/files\/[^"\s]+/g)?.at(0);
  return (
    <>
      <details className="run-headers">
        <summary>
          <Translate>Headers (</Translate>
          {headers.length})
        </summary>
        <p>{headers.map(([name, value]) => `${name}: ${value}`).join('\n')}</p>
      </details>
      {text && <Coloured text={text} isJson={isJson} />}
      {size === 0 && (
        <p className="run-note">
          <Translate>The answer has no body.</Translate>
        </p>
      )}
      {(text === undefined || isCut) && (
        <p className="run-note">
          {isCut
            ? translate(
                { message: 'Only the first {count} characters are shown.' },
                { count: mostShownCharacters.toLocaleString('en') },
              )
            : translate(
                { message: 'The body is {count} bytes that are not text.' },
                { count: size.toLocaleString('en') },
              )}{' '}
          {body ? (
            <button type="button" onClick={() => saveFile(body, fileNameOf(answer))}>
              <Translate>Save it</Translate>
            </button>
          ) : (
            translate({ message: 'Run it again to save it.' })
          )}
        </p>
      )}
      {link?.startsWith(`${simulatorOrigin()}/`) && <LinkedFile link={link} />}
    </>
  );
}

function fileNameOf({ headers }: Pick<Answer, 'headers'>): string {
  const header = new Map(headers);
  const given = /filename="?([^";]+)/.exec(header.get('content-disposition') ?? '')?.[1];
  const ending = /[/+](\w{2,4})(;|$)/.exec(header.get('content-type') ?? '')?.[1];
  return given ?? `answer.${ending ?? 'bin'}`;
}

/** A link from the simulator in the page leads to no server, so the page fetches the file for it. */
function LinkedFile({ link }: { link: string }): ReactNode {
  const [failure, setFailure] = useState('');
  async function save(): Promise<void> {
    const response = await simulate(new Request(link));
    if (!response.ok)
      throw new Error(
        translate(
          { message: 'The link answered {status}. It may have expired.' },
          { status: response.status },
        ),
      );
    saveFile(await response.blob(), fileNameOf({ headers: [...response.headers] }));
  }
  return (
    <p className="run-note">
      <button
        type="button"
        onClick={() => save().catch(({ message }: Error) => setFailure(message))}
      >
        <Translate>Save the linked file</Translate>
      </button>{' '}
      <span role="status">{failure}</span>
    </p>
  );
}
