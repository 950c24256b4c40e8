import { products, type ProductId } from './products';
import { currentVersion } from './scopeOfPath';

export const contractFormats = ['yaml', 'json'] as const;

/** Where a page's Markdown copy stands. Paths here are without the site's base path. */
export function markdownPath(route: string): string {
  return route === '/' ? '/index.md' : `${route}.md`;
}

export function contractPath(
  product: ProductId,
  version: string,
  format: (typeof contractFormats)[number],
): string {
  const suffix = version === currentVersion ? '' : `-${version}`;
  return `/openapi/${products[product].name}${suffix}.${format}`;
}
