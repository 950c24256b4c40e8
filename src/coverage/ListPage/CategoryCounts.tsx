import { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import { categories } from '../../../core/coverage/fields';
import { detailPath } from '../Frame';
import { plural } from '../../../core/coverage/plural';
import type { Summary } from '../../../core/coverage/summarise';
import { toSearch, type View } from '../../../core/coverage/view';
import styles from './styles.module.css';

export function CategoryCounts({ summary, view }: { summary: Summary; view: View }): ReactNode {
  return (
    <ul className={styles.categories} aria-label={translate({ message: 'Providers per category' })}>
      {categories.map(({ id, label }) => (
        <li key={id}>
          <Link to={detailPath + toSearch({ ...view, page: 1, compare: [], category: id })}>
            <strong>{label}</strong> {plural(summary.byCategory[id], 'provider')}
          </Link>
        </li>
      ))}
    </ul>
  );
}
