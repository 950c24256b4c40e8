import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import { productIds, products, type ProductId } from '../../../core/products/products';
import { currentVersion, isReferencePath, versionRoute } from '../../../core/products/scopeOfPath';
import { usePageScope, useSitePath } from '../../products/usePageScope';
import styles from './navigation.module.css';

interface Tab {
  label: string;
  to: string;
  isActive: boolean;
}

/** A neutral page holds both products' tabs, and the stylesheet shows the selected one's. */
export function SectionTabs(): ReactNode {
  const { product, version } = usePageScope();
  const path = useSitePath();
  return (product ? [product] : productIds).map((id) => (
    <nav
      key={id}
      className={styles.tabs}
      aria-label={`${products[id].name} sections`}
      data-tabs-of={product ? undefined : id}
    >
      {tabsOf(id, version, product ? path : '', path).map(({ label, to, isActive }) => (
        <Link key={label} to={to} aria-current={isActive ? 'true' : undefined}>
          {label}
        </Link>
      ))}
    </nav>
  ));
}

function tabsOf(id: ProductId, version: string, productPath: string, path: string): Tab[] {
  const { landing, docs } = products[id];
  const route = versionRoute(id, version);
  const inReference = isReferencePath(productPath);
  const tabs = [
    {
      label: 'Guides',
      to: route + landing.slice(docs.route.length),
      isActive: productPath !== '' && !inReference,
    },
    { label: 'Reference', to: `${route}/reference/api`, isActive: inReference },
  ];
  const coverage = {
    label: 'Coverage',
    to: '/coverage-explorer',
    isActive: path.startsWith('/coverage-explorer'),
  };
  const hasCoverage = (id === 'user-link' && version === currentVersion) || coverage.isActive;
  return hasCoverage ? [...tabs, coverage] : tabs;
}
