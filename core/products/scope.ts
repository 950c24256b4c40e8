import { coveragePath, currentVersion, explorerPath } from './addresses';
import type { Product } from './products';

export { currentVersion };

/** The product and version that a page belongs to. */
export interface PageScope {
  /** The product's id, or null on a page that belongs to none, such as the home page. */
  product: string | null;
  /** `currentVersion`, or the name of a frozen one. */
  version: string;
}

export const neutralScope: PageScope = { product: null, version: currentVersion };

const neutralPaths = /^\/($|changelog($|\/(\d{4}|page)\/)|(search|404(\.html)?)(\/|$))/;

export const isUnder = (path: string, prefix: string): boolean =>
  `${path}/`.startsWith(`${prefix}/`);

/** The one map from a path to its product: the product with the longest matching route. */
export function productOfPath<P extends Product>(products: P[], path: string): P | undefined {
  if (neutralPaths.test(path) || isUnder(path, coveragePath))
    return products.find(
      ({ landing, slug }) => landing === path || isUnder(path, explorerPath(slug)),
    );
  return products
    .flatMap((product) => [product.route, ...product.alsoOwns].map((route) => ({ product, route })))
    .filter(({ route }) => isUnder(path, route))
    .sort((a, b) => b.route.length - a.route.length)[0]?.product;
}

export function scopeOfPath(products: Product[], path: string): PageScope {
  const product = productOfPath(products, path);
  if (!product) return neutralScope;
  const version = product.frozen.find((name) => isUnder(path, versionRoute(product, name)));
  return { product: product.id, version: version ?? currentVersion };
}

/** The path that a version's pages stand under. */
export function versionRoute({ route }: Product, version: string): string {
  return version === currentVersion ? route : `${route}/${version}`;
}

/** Where one of a product's current pages stands in a version. */
export function pathInVersion(product: Product, version: string, path: string): string {
  const below = path.slice(product.route.length).replace(/\/$/, '');
  return versionRoute(product, version) + below || '/';
}

/** Reference pages have their own tab, and a bar that chooses the environment and language. */
export function isReferencePath(products: Product[], path: string): boolean {
  const product = productOfPath(products, path);
  if (!product) return false;
  const { version } = scopeOfPath(products, path);
  const isEntries = (page: string): boolean => isUnder(path, pathInVersion(product, version, page));
  return path.includes('/reference/') || Object.values(product.reference).some(isEntries);
}
