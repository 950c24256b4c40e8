import type { ReactNode } from 'react';
import { chooseConsent } from './consent';
import styles from './styles.module.css';
import { useConsent } from './useConsent';

const explanations = {
  unknown: '',
  on: 'We count page views, searches and clicks under a random id, to improve these docs.',
  off: 'Analytics are off in this browser. Nothing is counted or sent.',
  refused: 'Analytics are off, because your browser asks not to be tracked.',
};

export function AnalyticsChoice(): ReactNode {
  const consent = useConsent();
  if (consent === 'absent') return null;
  return (
    <div className={styles.choice}>
      <p className="quiet-note">{explanations[consent]}</p>
      {(consent === 'on' || consent === 'off') && (
        <button
          type="button"
          className="action"
          onClick={() => chooseConsent(consent === 'on' ? 'off' : 'on')}
        >
          {consent === 'on' ? 'Opt out of analytics' : 'Opt in to analytics'}
        </button>
      )}
    </div>
  );
}
