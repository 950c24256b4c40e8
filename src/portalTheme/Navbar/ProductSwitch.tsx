import { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import { selectProduct } from '@portal/src/products/selectProduct';
import { portal } from '@portal/src/settings/portal';
import styles from './navigation.module.css';

export function ProductSwitch({ current }: { current: string | null }): ReactNode {
  return (
    <nav className={styles.products} aria-label={translate({ message: 'Products' })}>
      {portal.products.map(({ id, name, landing, isNew }) => (
        <Link
          key={id}
          to={landing}
          className={styles.product}
          data-accent={id}
          aria-current={id === current ? 'true' : undefined}
          onClick={() => selectProduct(id)}
        >
          {name} {isNew && <span className="label label-accent">NEW</span>}
        </Link>
      ))}
    </nav>
  );
}
