import { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import { currentVersion, type PageScope } from '../../../core/products/scope';
import { portal, productOrFirst } from '../../settings/portal';
import styles from './styles.module.css';

interface Props {
  scope: PageScope;
  isWide: boolean;
  onToggle: () => void;
}

/** Names what is being searched, where there is more that could be. */
export function ScopeLine({ scope: { product, version }, isWide, onToggle }: Props): ReactNode {
  const isFrozen = version !== currentVersion;
  if (!product || portal.isPreview || (portal.products.length === 1 && !isFrozen)) return null;
  const name = productOrFirst(product).name + (isFrozen ? ` ${version}` : '');
  return (
    <p className={styles.scope}>
      {isWide
        ? translate({ message: 'Searching all products.' })
        : translate({ message: 'Searching {name}.' }, { name })}{' '}
      <button type="button" onClick={onToggle}>
        {isWide
          ? translate({ message: 'Search only {name}' }, { name })
          : translate({ message: 'Search all products' })}
      </button>
    </p>
  );
}
