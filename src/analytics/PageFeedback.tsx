import { translate } from '@docusaurus/Translate';
import clsx from 'clsx';
import { useId, useState, type ReactNode } from 'react';
import { feedback } from './feedback';
import styles from './styles.module.css';
import { useConsent } from './useConsent';

/** Asked only when the answer would be sent. Its room is kept either way, so nothing shifts. */
export function PageFeedback(): ReactNode {
  const consent = useConsent();
  if (consent === 'absent') return null;
  return (
    <div className={styles.feedback} data-chrome="">
      {consent === 'on' && <Question />}
    </div>
  );
}

function Question(): ReactNode {
  const [answer, setAnswer] = useState<boolean>();
  const questionId = useId();
  const isAnswered = answer !== undefined;

  function answerOnce(helpful: boolean): void {
    if (isAnswered) return;
    setAnswer(helpful);
    feedback.onAnswer?.(helpful);
  }

  return (
    <div className={styles.question} role="group" aria-labelledby={questionId}>
      <span id={questionId} aria-live="polite">
        {isAnswered
          ? translate({ message: 'Thanks for telling us.' })
          : translate({ message: 'Was this page helpful?' })}
      </span>
      {[true, false].map((helpful) => (
        // Not `disabled`, which would take the keyboard's focus away.
        <button
          key={String(helpful)}
          type="button"
          className={clsx('action', answer === helpful && 'action-primary')}
          aria-pressed={answer === helpful}
          aria-disabled={isAnswered}
          onClick={() => answerOnce(helpful)}
        >
          {helpful ? translate({ message: 'Yes' }) : translate({ message: 'No' })}
        </button>
      ))}
    </div>
  );
}
