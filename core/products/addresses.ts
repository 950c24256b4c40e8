import type { Product } from './products';

// Paths here are without the site's base path.

/** The version that is not frozen, which has no part in an address. */
export const currentVersion = 'current';

export const contractFormats = ['yaml', 'json'] as const;

export const coveragePath = '/coverage-explorer';

/** The explorer of any product but the one whose list is the main one. */
export const explorerPath = (slug: string): string => `${coveragePath}/${slug}`;

export const simulatorPath = '/simulator.mjs';

/** The contract of the operations that only the simulator has. */
export const controlsPath = '/openapi/simulator/controls.json';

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

export function collectionPath(product: Product, version: string): string {
  return contractPath(product, version, 'json').replace(/json$/, 'postman_collection.json');
}

export const indexPath = '/llms.txt';

export const mcpPath = '/mcp.mjs';

/** Lists the Markdown files of a reference's entries. A preview's reference is the site's root. */
export const entryIndexPath = (reference: string): string =>
  reference === '/' ? '/entries/llms.txt' : reference + indexPath;
