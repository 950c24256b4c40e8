import { products, type ProductId } from './products';

export const currentVersion = 'current';

export interface PageScope {
  /** null on pages that belong to neither product. */
  product: ProductId | null;
  /** `currentVersion`, or the name of a frozen one. */
  version: string;
}

export type FrozenVersions = Record<ProductId, readonly string[]>;

const neutralPaths = /^\/($|(coverage-explorer|search|404(\.html)?)(\/|$))/;
const paylinkPaths = /^\/(paylink|products\/(switch|manage))(\/|$)/;

/** The one path-to-product map. Paths here and below are without the site's base path. */
export function productOfPath(path: string): ProductId | null {
  if (neutralPaths.test(path)) return null;
  return paylinkPaths.test(path) ? 'pay-link' : 'user-link';
}

export function scopeOfPath(path: string, frozen: FrozenVersions): PageScope {
  const product = productOfPath(path);
  const version =
    product &&
    frozen[product].find((name) => `${path}/`.startsWith(versionRoute(product, name) + '/'));
  return { product, version: version ?? currentVersion };
}

/** The path that a version's pages stand under. */
export function versionRoute(product: ProductId, version: string): string {
  const { route } = products[product].docs;
  return version === currentVersion ? route : `${route}/${version}`;
}

export function isReferencePath(path: string): boolean {
  return path.includes('/reference/');
}
