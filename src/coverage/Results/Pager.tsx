import { translate } from '@docusaurus/Translate';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Page } from '../../../core/coverage/applyView';
import styles from './styles.module.css';

interface Props {
  label: string;
  page: Page<unknown>;
  onTurn: (number: number) => void;
}

export function Pager({ label, page: { number, count }, onTurn }: Props): ReactNode {
  if (count === 1) return null;
  // Not `disabled`: a button that reaches the last page must keep the keyboard's focus.
  const button = (text: string, target: number): ReactNode => {
    const exists = target >= 1 && target <= count;
    return (
      <button
        type="button"
        className="action"
        aria-disabled={!exists}
        onClick={() => exists && onTurn(target)}
      >
        {text}
      </button>
    );
  };
  return (
    <nav className={clsx('needs-script', styles.actions)} aria-label={label} data-chrome="">
      {button(translate({ message: 'Previous' }), number - 1)}
      <span>{translate({ message: '{number} of {count}' }, { number, count })}</span>
      {button(translate({ message: 'Next' }), number + 1)}
    </nav>
  );
}
