import { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import { chooseConsent } from './consent';
import styles from './styles.module.css';
import { useConsent } from './useConsent';

const explanations = {
  unknown: '',
  on: translate({
    message: 'We count page views, searches and clicks under a random id, to improve these docs.',
  }),
  off: translate({ message: 'Analytics are off in this browser. Nothing is counted or sent.' }),
  refused: translate({
    message: 'Analytics are off, because your browser asks not to be tracked.',
  }),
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
          {consent === 'on'
            ? translate({ message: 'Opt out of analytics' })
            : translate({ message: 'Opt in to analytics' })}
        </button>
      )}
    </div>
  );
}
