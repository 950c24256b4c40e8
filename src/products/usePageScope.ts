import { useAllDocsData } from '@docusaurus/plugin-content-docs/client';
import { useLocation } from '@docusaurus/router';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import { portal } from '../settings/portal';
import { coveragePath } from '../../core/products/addresses';
import {
  isReferencePath,
  isUnder,
  neutralScope,
  scopeOfPath,
  type PageScope,
} from '../../core/products/scope';
import { pageAddresses } from './pages';
import { useVisitor } from './visiting';

/** The current path without the site's base path, a final slash or `.html`. */
export function useSitePath(): string {
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const { pathname } = useLocation();
  return `/${pathname.slice(baseUrl.length).replace(/\/+$|(index)?\.html$/, '')}`;
}

function useIsDoc(path: string): boolean {
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const address = (baseUrl + path.slice(1)).replace(/\/$/, '').toLowerCase();
  return Object.values(useAllDocsData()).some(({ versions }) =>
    versions.some(({ docs }) =>
      docs.some((doc) => doc.path.replace(/\/$/, '').toLowerCase() === address),
    ),
  );
}

/** On the page of one operation or event: the reference that it stands under, and its anchor. */
export function useEntryOfPage(): { reference: string; anchor: string } | undefined {
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const path = useSitePath();
  const [, above = '', anchor = ''] = /^(.*)\/(.*)$/.exec(path) ?? [];
  const reference = above || '/';
  const [isDoc, isUnderDoc] = [useIsDoc(path), useIsDoc(reference)];
  const isEntry =
    !isDoc &&
    isUnderDoc &&
    (portal.isPreview || isReferencePath(portal.products, reference)) &&
    pageAddresses.has(baseUrl + path.slice(1));
  return isEntry ? { reference, anchor } : undefined;
}

/** The product and version that the page belongs to. An address that is no page belongs to none. */
export function usePageScope(): PageScope {
  const path = useSitePath();
  const [isDoc, entry] = [useIsDoc(path), useEntryOfPage()];
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const isExplorer = isUnder(path, coveragePath) && pageAddresses.has(baseUrl + path.slice(1));
  return (isDoc || entry || isExplorer) && !portal.isPreview
    ? scopeOfPath(portal.products, path)
    : neutralScope;
}

/** The product and version that the reader is in, which a page that their product shares does not change. */
export function useReaderScope(): PageScope {
  const scope = usePageScope();
  return useVisitor(useLocation().pathname) ?? scope;
}
