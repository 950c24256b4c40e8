import type { Product } from './products';
import { currentVersion } from './scope';

// Paths here are without the site's base path.

export const contractFormats = ['yaml', 'json'] as const;

export const coveragePath = '/coverage-explorer';

export function markdownPath(route: string): string {
  return route === '/' ? '/index.md' : `${route}.md`;
}

export function contractPath(
  { slug }: Product,
  version: string,
  format: (typeof contractFormats)[number],
): string {
  return `/openapi/${slug}${version === currentVersion ? '' : `-${version}`}.${format}`;
}
