import Translate from '@docusaurus/Translate';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './styles.module.css';

interface Props {
  label: string;
  query: string;
  onQuery: (query: string) => void;
  isEmpty: boolean;
  children: ReactNode;
}

export function Panel({ label, query, onQuery, isEmpty, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a touch screen, the keyboard would cover the choices.
    if (!matchMedia('(pointer: coarse)').matches) input.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className={styles.panel}>
      <input
        ref={input}
        type="text"
        aria-label={label}
        placeholder={label}
        value={query}
        onChange={({ target }) => onQuery(target.value)}
      />
      <div className={styles.choices}>
        {isEmpty ? (
          <p>
            <Translate>No results found</Translate>
          </p>
        ) : (
          children
        )}
      </div>
    </div>
  );
}
