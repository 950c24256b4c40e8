import type { ReactNode } from 'react';
import styles from './styles.module.css';

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.empty}>
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}
