import type { Product } from '../../core/products/products';
import {
  currentVersion,
  isReferencePath,
  pathInVersion,
  versionRoute,
} from '../../core/products/scope';

interface DocsVersion {
  name: string;
  label: string;
  /** Here and in `docs`, a path starts with the site's base path. */
  path: string;
  docs: { id: string; path: string; unlisted?: boolean }[];
}

interface Reading {
  product: Product;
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
      return { ...doc, path: versionRoute(product, version.name) + below || '/' };
    });
  const openPage = versions
    .flatMap(pagesOf)
    .find((page) => page.path.toLowerCase() === path.toLowerCase());
  const start = isReferencePath([product], path) ? product.reference.operation : product.landing;

  return versions.map((version) => {
    const { name, label } = version;
    const isOpen = name === reading.version;
    const samePage = isOpen
      ? path
      : pagesOf(version).find(({ id, unlisted }) => id === openPage?.id && !unlisted)?.path;
    return {
      name,
      label,
      isCurrent: name === currentVersion,
      isOpen,
      hasPage: samePage !== undefined,
      to: samePage === undefined ? pathInVersion(product, name, start) : samePage + anchor,
    };
  });
}
