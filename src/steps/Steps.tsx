import type { ReactNode } from 'react';
import styles from './styles.module.css';

export function Steps({ children }: { children: ReactNode }): ReactNode {
  return <ol className={styles.steps}>{children}</ol>;
}

export function Step({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <li>
      {title && (
        <p>
          <strong>{title}</strong>
        </p>
      )}
      {children}
    </li>
  );
}
