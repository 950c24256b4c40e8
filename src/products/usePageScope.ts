import { useAllDocsData } from '@docusaurus/plugin-content-docs/client';
import { useLocation } from '@docusaurus/router';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import { portal } from '../settings/portal';
import { neutralScope, scopeOfPath, type PageScope } from '../../core/products/scope';

/** The current path without the site's base path, a final slash or `.html`. */
export function useSitePath(): string {
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const { pathname } = useLocation();
  return `/${pathname.slice(baseUrl.length).replace(/\/+$|(index)?\.html$/, '')}`;
}

/** The product and version being read. An address that is no page belongs to no product. */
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
  return isDoc ? scopeOfPath(portal.products, path) : neutralScope;
}
