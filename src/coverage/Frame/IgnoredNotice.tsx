import Translate, { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import styles from './styles.module.css';

interface Props {
  values: string[];
  onDismiss: () => void;
}

const listed = 5;

export function IgnoredNotice({ values, onDismiss }: Props): ReactNode {
  const texts = values
    .slice(0, listed)
    .map((value) => `“${value.length > 60 ? `${value.slice(0, 60)}…` : value}”`);
  const rest =
    values.length > listed
      ? translate({ message: ' and {count} more' }, { count: values.length - listed })
      : '';
  return (
    <div role="status" data-chrome="">
      {values.length > 0 && (
        <p className={styles.notice}>
          <span>
            {translate(
              { message: 'Ignored what this link asks for but is unknown here: {values}{rest}.' },
              { values: texts.join(', '), rest },
            )}
          </span>
          <button type="button" className="action" onClick={onDismiss}>
            <Translate>Dismiss</Translate>
          </button>
        </p>
      )}
    </div>
  );
}
