import { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import { explorerAt } from '@portal/core/coverage/lists';
import { pagesInTab, tabsOf } from '@portal/core/products/navigation';
import type { Product } from '@portal/core/products/products';
import {
  currentVersion,
  isReferencePath,
  pathInVersion,
  type PageScope,
} from '@portal/core/products/scope';
import { isPage, referenceStart } from '@portal/src/products/pages';
import { useReaderScope, useSitePath } from '@portal/src/products/usePageScope';
import { portal } from '@portal/src/settings/portal';
import styles from './navigation.module.css';

interface Tab {
  label: string;
  to?: string;
  isActive: boolean;
}

/** A page of no product holds every product's tabs, and the stylesheet shows the selected one's. */
export function SectionTabs(): ReactNode {
  const scope = useReaderScope();
  const path = useSitePath();
  return portal.products
    .filter(({ id }) => id === (scope.product ?? id))
    .map((product) => (
      <nav
        key={product.id}
        className={styles.tabs}
        aria-label={`${product.name} sections`}
        data-tabs-of={scope.product ? undefined : product.id}
      >
        {headerTabs(product, scope, path).map(({ label, to, isActive }) => (
          <Link key={label} to={to} aria-current={isActive ? 'true' : undefined}>
            {label}
          </Link>
        ))}
      </nav>
    ));
}

function headerTabs(product: Product, { product: open, version }: PageScope, path: string): Tab[] {
  const to = (page: string): string => pathInVersion(product, version, page);
  const navigation = portal.navigation[product.id];
  const added = tabsOf(navigation)
    .slice(2)
    .map((label) => {
      const paths = pagesInTab(navigation?.[label]).map((page) => to(page.path));
      return { label, to: paths.find(isPage), isActive: paths.includes(path) };
    });
  const openExplorer = explorerAt(portal.explorers, path);
  const inOwnTab = open !== null && !openExplorer && !added.some(({ isActive }) => isActive);
  const inReference = inOwnTab && isReferencePath(portal.products, path);
  const ownExplorer = portal.explorers.find((one) => one.product === product.id);
  const explorer = (version === currentVersion && ownExplorer) || openExplorer;
  return [
    {
      label: translate({ message: 'Guides' }),
      to: to(product.landing),
      isActive: inOwnTab && !inReference,
    },
    {
      label: translate({ message: 'Reference' }),
      to: referenceStart(product, version),
      isActive: inReference,
    },
    ...added,
    {
      label: translate({ message: 'Coverage' }),
      to: explorer?.path,
      isActive: explorer === openExplorer,
    },
  ].filter((tab) => tab.to);
}
