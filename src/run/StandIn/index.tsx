import Translate, { translate } from '@docusaurus/Translate';
import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { jsonIn } from '../../../core/run/draft';
import type { SignInTask } from '../../../core/simulator/controls/signIn';
import type { Frame } from '../../blocks/Frame';
import { Coloured } from '../Coloured';
import type { Sample } from '../frames';
import { skippedBefore } from '../guideSteps';
import { SkippedStep } from '../SkippedStep';
import { useVisit } from '../visit';
import { Choices } from './Choices';
import { begin, catchUp, leave, reply, requestOf, waitingTask } from './signIn';

const pollMilliseconds = 1000;

/** Takes the place of the SDK's screens: a company, a test user, prompts, and the callbacks. */
export function StandIn({ bar, sample }: { bar: Frame; sample: Sample }): ReactNode {
  const visit = useVisit();
  const { signIns, target, results } = visit;
  const [failure, setFailure] = useState('');
  const box = useRef<HTMLDivElement>(null);
  const signIn = signIns[sample.key];

  useEffect(() => {
    if (!signIn) return undefined;
    // The last that was known stays on show if the simulator cannot be asked.
    const poll = (): void =>
      void (document.hidden || catchUp(sample, signIn).catch(() => undefined));
    poll();
    if (signIn.tasks.every(({ isFinal }) => isFinal)) return undefined;
    const timer = setInterval(poll, pollMilliseconds);
    return () => clearInterval(timer);
  }, [sample, signIn, results]);

  if (target === 'live')
    return (
      <p className="stand-in-body">
        <Translate>The stand-in works only with a simulator.</Translate>
      </p>
    );

  function attempt(work: Promise<unknown> | undefined): void {
    setFailure('');
    // The button that was pressed is about to go.
    box.current?.focus({ preventScroll: true });
    work?.catch(({ message }: Error) => setFailure(message));
  }
  const waiting = signIn && !signIn.isClosed ? waitingTask(signIn) : undefined;
  const canLeave = !signIn?.isClosed && (waiting ?? signIn?.tasks.at(-1))?.ifClosed;
  return (
    <div className="stand-in-body" ref={box} tabIndex={-1}>
      <SkippedStep sample={sample} name={signIn ? signIn.skipped : skippedBefore(sample, visit)} />
      {!signIn && (
        <Choices
          request={requestOf(sample)}
          onChosen={(choices) =>
            attempt(begin(sample, choices).then(() => bar.set({ isEditing: false })))
          }
          onFailure={setFailure}
        />
      )}
      <div role="status">
        {signIn?.tasks.map((task) => (
          <TaskLine key={task.taskId} {...task} />
        ))}
        <p className="run-complaint">{failure}</p>
      </div>
      {signIn && waiting && (
        <Question
          key={JSON.stringify(waiting)}
          task={waiting}
          onReply={(body) => attempt(reply(sample, signIn, body))}
        />
      )}
      {signIn && canLeave && (
        <button
          type="button"
          className="action"
          onClick={() => attempt(void leave(sample, signIn))}
        >
          <Translate>Close as the user</Translate>
        </button>
      )}
      {signIn && signIn.callbacks.length > 0 && (
        <div className="code" data-kind="example">
          <div className="code-bar">
            <span className="code-title">
              <Translate>Callbacks that your app receives</Translate>
            </span>
          </div>
          <Coloured
            text={signIn.callbacks
              .map(
                ({ name, payload }) =>
                  `${name}(${JSON.stringify(payload, null, 1).replace(/\n */g, ' ')})`,
              )
              .join('\n\n')}
          />
        </div>
      )}
    </div>
  );
}

function TaskLine({ product, company, status, failReason }: SignInTask): ReactNode {
  const tone = { completed: 'good', failed: 'bad' }[status] ?? 'info';
  return (
    <p>
      <span className={`label label-${tone}`}>{status}</span> <code>{product}</code>{' '}
      <Translate>at</Translate> {company?.name}
      {failReason && (
        <>
          : <code>{failReason}</code>
        </>
      )}
    </p>
  );
}

function Question({
  task,
  onReply,
}: {
  task: SignInTask;
  onReply: (body: object) => void;
}): ReactNode {
  const { prompt, needs = [], exampleData = {} } = task;
  const [text, setText] = useState(prompt ? '' : JSON.stringify(exampleData, null, 2));
  function submit(event: FormEvent): void {
    event.preventDefault();
    onReply(prompt ? { answer: text } : { data: jsonIn(text) ?? text });
  }
  const field = { value: text, required: true, spellCheck: false };
  return (
    <form aria-label={translate({ message: 'The task is waiting' })} onSubmit={submit}>
      <label className="run-body">
        <span>
          {prompt?.text ??
            translate(
              { message: 'The task asks your app for: {needs}' },
              { needs: needs.join(', ') },
            )}
        </span>
        {prompt ? (
          <input {...field} onChange={({ target }) => setText(target.value)} />
        ) : (
          <textarea {...field} rows={8} onChange={({ target }) => setText(target.value)} />
        )}
      </label>
      <button className="action action-primary">
        {prompt ? translate({ message: 'Answer' }) : translate({ message: 'Reply as your app' })}
      </button>
    </form>
  );
}
