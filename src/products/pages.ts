import siteConfig from '@generated/docusaurus.config';
import routes from '@generated/routes';
import { pagesInTab } from '../../core/products/navigation';
import type { Product } from '../../core/products/products';
import { pathInVersion } from '../../core/products/scope';
import { portal } from '../settings/portal';

interface Route {
  path?: string | readonly string[];
  routes?: Route[];
}

const pathsOf = (within: Route[]): string[] =>
  within.flatMap((route) => (route.routes ? pathsOf(route.routes) : String(route.path)));

/** The address of every page, with the site's base path and without a host's final slash. */
export const pageAddresses = new Set(
  pathsOf(routes)
    .filter((path) => path !== '*')
    .map((path) => (path === siteConfig.baseUrl ? path : path.replace(/\/$/, ''))),
);

export const isPage = (path: string): boolean =>
  pageAddresses.has(siteConfig.baseUrl + path.slice(1));

/** Where a version's "Reference" link leads. It passes over a draft and an unlisted page. */
export function referenceStart(product: Product, version: string): string | undefined {
  const others = pagesInTab(portal.navigation[product.id]?.reference);
  return [product.reference.operation, ...others.map(({ path }) => path)]
    .map((path) => pathInVersion(product, version, path))
    .find((path) => isPage(path) && !portal.unlisted.includes(path));
}
