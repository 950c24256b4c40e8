import type { ReactNode } from 'react';
import type { Page } from '../applyView';
import styles from './styles.module.css';

interface Props {
  page: Page<unknown>;
  onTurn: (number: number) => void;
}

export function Pager({ page: { number, count }, onTurn }: Props): ReactNode {
  if (count === 1) return null;
  // Not `disabled`: a button that reaches the last page must keep the keyboard's focus.
  const button = (label: string, target: number): ReactNode => {
    const exists = target >= 1 && target <= count;
    return (
      <button
        type="button"
        className="action"
        aria-disabled={!exists}
        onClick={() => exists && onTurn(target)}
      >
        {label}
      </button>
    );
  };
  return (
    <nav className={styles.actions} aria-label="Pages of providers">
      {button('Previous', number - 1)}
      <span aria-live="polite">{`${number} of ${count}`}</span>
      {button('Next', number + 1)}
    </nav>
  );
}
