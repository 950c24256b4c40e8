import Translate, { translate } from '@docusaurus/Translate';
import type { ReactNode, UIEvent } from 'react';
import { Icon } from '../../icons/Icon';
import { toggled } from '../../../core/coverage/view';
import styles from './styles.module.css';

interface Props<T> {
  label: string;
  items: T[];
  nameOf: (item: T) => string;
  onChange: (items: T[]) => void;
  children?: ReactNode;
}

export function Chips<T>({ label, items, nameOf, onChange, children }: Props<T>): ReactNode {
  if (items.length === 0) return null;

  // The pressed button goes away, and the keyboard's place would go with it.
  function keep(rest: T[], { currentTarget }: UIEvent): void {
    const opener = currentTarget.closest('[data-chrome]')?.querySelector('[aria-expanded]');
    const next = rest.length > 0 ? currentTarget.nextElementSibling : opener;
    (next as HTMLElement | null)?.focus({ preventScroll: true });
    onChange(rest);
  }

  return (
    <div className={styles.chips} role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {items.map((item) => (
        <button
          key={nameOf(item)}
          type="button"
          className={styles.chip}
          aria-label={translate({ message: 'Remove {name}' }, { name: nameOf(item) })}
          onClick={(event) => keep(toggled(items, item), event)}
        >
          {nameOf(item)} <Icon name="close" size={12} />
        </button>
      ))}
      <button type="button" className={styles.clear} onClick={(event) => keep([], event)}>
        <Translate>Clear</Translate>
      </button>
      {children}
    </div>
  );
}
