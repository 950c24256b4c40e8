import Translate, { translate } from '@docusaurus/Translate';
import { useState, type ReactNode } from 'react';
import { headerOf, mostShownCharacters, type Answer } from '../../core/run/readAnswer';
import { messageHeader } from '../../core/simulator/answers/layer';
import { saveFile } from '../downloads/saveFile';
import { Coloured } from './Coloured';
import { bodies } from './runSample';
import { simulate, simulatorOrigin } from './simulators';
import type { Result } from './visit';

export function Status({ answer }: Pick<Result, 'answer'>): ReactNode {
  return (
    <b className="run-status" data-ok={answer !== undefined && answer.status < 400}>
      {answer?.status ?? translate({ message: 'No answer' })}
    </b>
  );
}

export function AnswerBody({ result }: { result: Result }): ReactNode {
  const { id, answer, failure, line } = result;
  if (!answer) return <p className="run-note">{failure}</p>;
  const { headers, text, isJson, isCut, size } = answer;
  const body = bodies.get(id);
  const link = text?.match(/https?:[^"\s]+\/simulator\/files\/[^"\s]+/g)?.at(0);
  const message = headerOf(answer, messageHeader);
  return (
    <>
      {message && <p className="run-note run-message">{message}</p>}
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
            <button type="button" onClick={() => saveFile(body, fileNameOf(answer, line))}>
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

function fileNameOf(answer: Pick<Answer, 'headers'>, address: string): string {
  const given = /filename="?([^";]+)/.exec(headerOf(answer, 'content-disposition') ?? '')?.[1];
  const ending = /[/+](\w{2,4})(;|$)/.exec(headerOf(answer, 'content-type') ?? '')?.[1];
  const last = /[^/]*$/.exec(address.replace(/\?.*/, ''))?.[0] || 'answer';
  return given ?? (/\.\w{2,4}$/.test(last) ? last : `${last}.${ending ?? 'bin'}`);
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
    saveFile(await response.blob(), fileNameOf({ headers: [...response.headers] }, link));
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
