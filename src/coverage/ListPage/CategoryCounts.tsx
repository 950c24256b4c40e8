import { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import { forMatrix, toSearch, type View } from '../../../core/coverage/view';
import { detailPath } from '../paths';
import { useCoverage } from '../useCoverage';
import { counted, wordsOf } from '../words';
import styles from './styles.module.css';

export function CategoryCounts({ view }: { view: View }): ReactNode {
  const coverage = useCoverage();
  const { catalog, summary } = coverage;
  return (
    <ul
      className={styles.categories}
      aria-label={translate({ message: '{Providers} per category' }, wordsOf(catalog))}
    >
      {catalog.categories.map(({ id, label }) => (
        <li key={id}>
          <Link to={detailPath(coverage) + toSearch({ ...forMatrix(view), category: id })}>
            <strong>{label}</strong> {counted(summary.byCategory[id] ?? 0, catalog)}
          </Link>
        </li>
      ))}
    </ul>
  );
}
