import { useAllDocsData } from '@docusaurus/plugin-content-docs/client';
import { useLocation } from '@docusaurus/router';
import useIsBrowser from '@docusaurus/useIsBrowser';
import { productOrFirst } from '../settings/portal';
import { usePageScope, useSitePath } from '../products/usePageScope';
import { versionLinks, type VersionLink } from './versionLinks';

/** Each version of the product being read, the current one first. Empty on a neutral page. */
export function useVersions(): VersionLink[] {
  const scope = usePageScope();
  const path = useSitePath();
  const docs = useAllDocsData();
  const { hash } = useLocation();
  // The server never sees the anchor, and hydration must match what it rendered.
  const anchor = useIsBrowser() ? hash : '';
  if (!scope.product) return [];
  const product = productOrFirst(scope.product);
  const versions = docs[product.instance]?.versions ?? [];
  return versionLinks(versions, { product, version: scope.version, path, anchor });
}
