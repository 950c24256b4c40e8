import { translate } from '@docusaurus/Translate';
import { useState, type ReactNode } from 'react';
import { useCoverage, useWords } from '../useCoverage';
import type { ViewState } from '../useView';
import styles from './styles.module.css';

export function Threshold({ view, change }: ViewState): ReactNode {
  // Half-typed text, such as an empty box, is not yet a choice.
  const [draft, setDraft] = useState<string>();
  const values = { ...useWords(), count: useCoverage().summary.providerCount.toLocaleString('en') };
  return (
    <label className={styles.setting}>
      {translate({ message: 'Minimum {providers} per field, of all {count}' }, values)}
      <input
        type="number"
        min={0}
        value={draft ?? view.min}
        onBlur={() => setDraft(undefined)}
        onChange={({ target: { value } }) => {
          const isWhole = /^-?\d{1,9}$/.test(value);
          setDraft(isWhole ? undefined : value);
          if (isWhole) change({ min: Math.max(0, Number(value)) });
        }}
      />
    </label>
  );
}
