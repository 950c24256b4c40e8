import useIsBrowser from '@docusaurus/useIsBrowser';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../icons/Icon';
import { isApple } from './keys';
import { openSearch } from './openSearch';
import styles from './styles.module.css';

export function SearchButton(): ReactNode {
  const isBrowser = useIsBrowser();
  const apple = isBrowser && isApple();
  return (
    <button
      type="button"
      className={clsx('needs-script', styles.button)}
      aria-haspopup="dialog"
      aria-keyshortcuts={apple ? 'Meta+K' : 'Control+K'}
      onClick={({ currentTarget }) => {
        // Safari does not focus a clicked button, and the dialog gives focus back to what had it.
        currentTarget.focus();
        openSearch();
      }}
    >
      <Icon name="search" />
      <span>Search</span>
      {isBrowser && <kbd aria-hidden="true">{apple ? '⌘ K' : 'Ctrl K'}</kbd>}
    </button>
  );
}
