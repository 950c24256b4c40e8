import { products, type ProductId } from '../../core/products/products';
import { currentVersion, isReferencePath, versionRoute } from '../../core/products/scopeOfPath';

interface DocsVersion {
  name: string;
  label: string;
  /** Here and in `docs`, a path starts with the site's base path. */
  path: string;
  docs: { id: string; path: string }[];
}

interface Reading {
  product: ProductId;
  version: string;
  path: string;
  anchor: string;
}

export interface VersionLink {
  name: string;
  label: string;
  isCurrent: boolean;
  isOpen: boolean;
  /** Whether `to` is the page being read. Otherwise it is the start of the same section. */
  hasPage: boolean;
  to: string;
}

export function versionLinks(versions: DocsVersion[], reading: Reading): VersionLink[] {
  const { product, path, anchor } = reading;
  const pagesOf = (version: DocsVersion): DocsVersion['docs'] =>
    version.docs.map((doc) => {
      const below = doc.path.slice(version.path.replace(/\/$/, '').length).replace(/\/$/, '');
      return { id: doc.id, path: versionRoute(product, version.name) + below };
    });
  const openPage = versions
    .flatMap(pagesOf)
    .find((page) => page.path.toLowerCase() === path.toLowerCase());
  const { landing, docs } = products[product];
  const start = isReferencePath(path) ? '/reference/api' : landing.slice(docs.route.length);

  return versions.map((version) => {
    const { name, label } = version;
    const isOpen = name === reading.version;
    const samePage = isOpen ? path : pagesOf(version).find(({ id }) => id === openPage?.id)?.path;
    return {
      name,
      label,
      isCurrent: name === currentVersion,
      isOpen,
      hasPage: samePage !== undefined,
      to: samePage === undefined ? versionRoute(product, name) + start : samePage + anchor,
    };
  });
}
