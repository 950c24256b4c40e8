import { useAllDocsData } from '@docusaurus/plugin-content-docs/client';
import { useLocation } from '@docusaurus/router';
import useIsBrowser from '@docusaurus/useIsBrowser';
import { productOrFirst } from '../settings/portal';
import { useEntryOfPage, usePageScope, useSitePath } from '../products/usePageScope';
import { versionLinks, type VersionLink } from './versionLinks';

/**
 * Each version of the product being read, the current one first. Empty on a neutral page.
 * The links lead to `reading`, an anchor with its "#", or else to the address's anchor.
 */
export function useVersions(reading?: string): VersionLink[] {
  const scope = usePageScope();
  const path = useSitePath();
  const docs = useAllDocsData();
  const { hash } = useLocation();
  // The server never sees the anchor, and hydration must match what it rendered.
  const own = useIsBrowser() ? hash : '';
  const entry = useEntryOfPage();
  const [page, anchor] = entry ? [entry.reference, `#${entry.anchor}`] : [path, reading ?? own];
  if (!scope.product) return [];
  const product = productOrFirst(scope.product);
  const versions = docs[product.instance]?.versions ?? [];
  return versionLinks(versions, { product, version: scope.version, path: page, anchor });
}
