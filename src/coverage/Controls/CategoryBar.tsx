import { translate } from '@docusaurus/Translate';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useCoverage } from '../useCoverage';
import type { ViewState } from '../useView';
import styles from './styles.module.css';

const all = { id: 'all', label: translate({ message: 'All Categories' }) };

export function CategoryBar({ view, change }: ViewState): ReactNode {
  const { categories } = useCoverage().catalog;
  return (
    <div
      className={clsx('needs-script', styles.categories)}
      role="group"
      aria-label={translate({ message: 'Data category' })}
      data-chrome=""
    >
      {[all, ...categories].map(({ id, label }) => (
        <button
          key={id}
          type="button"
          className={clsx('action', view.category === id && 'action-primary')}
          aria-pressed={view.category === id}
          onClick={() => change({ category: id })}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
