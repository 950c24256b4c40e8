import { useAllDocsData } from '@docusaurus/plugin-content-docs/client';
import { useLocation } from '@docusaurus/router';
import useIsBrowser from '@docusaurus/useIsBrowser';
import { productOrFirst } from '../settings/portal';
import { useEntryOfPage, useReaderScope, useSitePath } from '../products/usePageScope';
import { versionLinks, type VersionLink } from './versionLinks';

/**
 * Each version of the product being read, the current one first. Empty on a neutral page.
 * The links lead to `reading`, an anchor with its "#", or else to the address's anchor.
 */
export function useVersions(reading?: string): VersionLink[] {
  const scope = useReaderScope();
  const path = useSitePath();
  const docs = useAllDocsData();
  const { hash } = useLocation();
  const entry = useEntryOfPage();
  const place = reading ?? hash;
  const wanted = entry && !place.startsWith(`#${entry.anchor}--`) ? `#${entry.anchor}` : place;
  // The server never sees an address's anchor, and would refuse one that another version lacks.
  const anchor = useIsBrowser() ? wanted : '';
  const page = entry?.reference ?? path;
  if (!scope.product) return [];
  const product = productOrFirst(scope.product);
  const versions = docs[product.instance]?.versions ?? [];
  return versionLinks(versions, { product, version: scope.version, path: page, anchor });
}
