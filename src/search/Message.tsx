import Translate, { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import styles from './styles.module.css';

export function Message({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.message}>
      {title && <strong>{title}</strong>}
      {children}
    </div>
  );
}

export function ErrorMessage({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Message title={translate({ message: 'Error' })}>
      <p>
        <Translate>An error occurred during your search. Please try again.</Translate>
      </p>
      {children}
    </Message>
  );
}

export function Waiting({ query }: { query: string }): ReactNode {
  return (
    <Message>
      <p>
        {query
          ? translate({ message: 'Searching…' })
          : translate({
              message: 'Find a guide, an endpoint, a field, an event or an error code.',
            })}
      </p>
    </Message>
  );
}
