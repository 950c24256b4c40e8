import Translate, { translate } from '@docusaurus/Translate';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { Icon } from '../icons/Icon';
import { useScrollLock } from '../scrolling/useScrollLock';
import { isComposing } from './keys';
import { LazyResults } from './LazyResults';
import styles from './styles.module.css';

/** What the results tell the input about themselves. */
export interface ListState {
  listId?: string;
  activeId?: string;
}

interface Props {
  isOpen: boolean;
  query: string;
  mayReload: boolean;
  onType: (query: string) => void;
  onClose: () => void;
}

/** The frame and the input ship with the page, so that no key is lost while the rest loads. */
export function SearchDialog({ isOpen, query, mayReload, onType, onClose }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const wasClosed = useRef(false);
  const [{ listId, activeId }, setList] = useState<ListState>({});

  useScrollLock(isOpen);
  useLayoutEffect(() => {
    if (isOpen) {
      dialog.current?.showModal();
      input.current?.focus();
    } else {
      dialog.current?.close();
    }
    // On opening again the last query is still there, and typing should replace it.
    if (isOpen && wasClosed.current) input.current?.select();
    wasClosed.current = !isOpen;
  }, [isOpen]);

  useEffect(() => {
    window.addEventListener('popstate', onClose);
    return () => window.removeEventListener('popstate', onClose);
  }, [onClose]);

  function onKeyDown(event: KeyboardEvent<HTMLDialogElement>): void {
    if (event.key === 'Escape') {
      // Left to the browser, Escape would close the dialog in the middle of a composition too.
      event.preventDefault();
      if (!isComposing(event.nativeEvent)) onClose();
    } else if (event.key === 'Tab') {
      // A modal dialog still lets Tab leave for the browser's toolbar.
      event.preventDefault();
      const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
      const next = stops.indexOf(event.target as HTMLElement) + (event.shiftKey ? -1 : 1);
      stops.at(next % stops.length)?.focus();
    }
  }

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label={translate({ message: 'Search' })}
      onKeyDown={onKeyDown}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onMouseDown={(event) => {
        if (event.target === input.current) return;
        event.preventDefault();
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <div className={styles.field}>
        <Icon name="search" size={20} />
        <input
          ref={input}
          role="combobox"
          aria-label={translate({ message: 'Search the docs' })}
          aria-autocomplete="list"
          aria-expanded={Boolean(listId)}
          aria-controls={listId}
          aria-activedescendant={activeId}
          placeholder={translate({ message: 'Search the docs' })}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          value={query}
          onChange={({ target }) => onType(target.value)}
        />
        <button
          type="button"
          className="action action-icon"
          aria-label={translate({ message: 'Close search' })}
          onClick={onClose}
        >
          <Icon name="close" />
        </button>
      </div>
      <LazyResults
        query={query.trim()}
        isOpen={isOpen}
        input={input}
        mayReload={mayReload && isOpen}
        onListChange={setList}
        onClose={() => {
          // At once, so that focus can move to the place that the reader chose.
          dialog.current?.close();
          onClose();
        }}
      />
      <div className={styles.hints}>
        <span>
          <kbd>Enter</kbd> <Translate>to select</Translate>
        </span>
        <span>
          <kbd>↑</kbd> <kbd>↓</kbd> <Translate>to navigate</Translate>
        </span>
        <span>
          <kbd>Esc</kbd> <Translate>to close</Translate>
        </span>
      </div>
    </dialog>
  );
}
