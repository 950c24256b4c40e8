import { useAllDocsData } from '@docusaurus/plugin-content-docs/client';
import { useLocation } from '@docusaurus/router';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import { products, type ProductId } from '../../core/products/products';
import { currentVersion, scopeOfPath, type PageScope } from '../../core/products/scopeOfPath';

/** The current path without the site's base path, a final slash or `.html`. */
export function useSitePath(): string {
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const { pathname } = useLocation();
  return `/${pathname.slice(baseUrl.length).replace(/\/+$|(index)?\.html$/, '')}`;
}

/** The product and version being read. An address that is no page belongs to neither product. */
export function usePageScope(): PageScope {
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const path = useSitePath();
  const docs = useAllDocsData();
  const address = (baseUrl + path.slice(1)).toLowerCase();
  const isDoc = Object.values(docs).some(({ versions }) =>
    versions.some((version) =>
      version.docs.some((doc) => doc.path.replace(/\/$/, '').toLowerCase() === address),
    ),
  );
  if (!isDoc) return { product: null, version: currentVersion };

  const namesOf = (product: ProductId): string[] =>
    (docs[products[product].docs.id]?.versions ?? [])
      .map(({ name }) => name)
      .filter((name) => name !== currentVersion);
  return scopeOfPath(path, { 'user-link': namesOf('user-link'), 'pay-link': namesOf('pay-link') });
}
