import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { Portal, ProductSettings } from '../../core/settings/portal';
import {
  currentVersion,
  isReferencePath,
  productOfPath,
  versionRoute,
} from '../../core/products/scope';
import { InputError } from '../../core/problems/InputError';
import { sourcePages } from '../../core/pages/files/sourcePages';
import { contractFile, versionFiles } from '../../core/products/versionFiles';

// A dot may not start something that a server would take for a file's extension.
const wellFormed = /^[a-z\d]+([-_][a-z\d]+|\.(\d+|x))*$/i;
const longest = 32;

/** What the build writes beside the pages. */
const generated = ['assets', 'index', 'llms', 'openapi', 'sitemap'];

export function checkVersionName(portal: Portal, product: ProductSettings, name: string): void {
  const refuse = (cause: string): never => {
    throw new InputError(`Cannot name the version ${JSON.stringify(name)}: ${cause}`);
  };
  const isName = (other: string): boolean => other.toLowerCase() === name.toLowerCase();

  if (name.length > longest || !wellFormed.test(name)) {
    refuse(
      `use up to ${longest} letters and digits, joined by "-", "_" or a dot before a number, as in v3, 2.1 or 2027-01.`,
    );
  }
  if (isName(currentVersion)) refuse('that is the name of the pages that you edit.');
  const { list, pages, sidebars } = versionFiles(product, name);
  const taken = product.frozen.find(isName);
  if (taken) refuse(`${product.name} has a version "${taken}" already, in ${list}.`);

  const route = versionRoute(product, name).toLowerCase();
  const isReserved =
    productOfPath(portal.products, route) !== product ||
    isReferencePath(portal.products, `${route}/`) ||
    generated.some(isName);
  if (isReserved || usedRoutes(portal).some((used) => `${used}/`.startsWith(`${route}/`))) {
    refuse(`its pages would stand under ${route}, which the site uses already.`);
  }
  const leftover = [pages, sidebars, contractFile(product, name)].find((file) =>
    existsSync(path.join(portal.dir, file)),
  );
  if (leftover) refuse(`${leftover} exists, though ${list} does not list it. Remove it first.`);
}

function usedRoutes(portal: Portal): string[] {
  const pages = sourcePages(portal).map((page) => page.path);
  const others = ['static', 'src/pages']
    .map((folder) => path.join(portal.dir, folder))
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder) : []))
    .map((entry) => `/${entry.replace(/\.(html|mdx?|[jt]sx?)$/, '')}`);
  return [...pages, ...others].map((route) => route.toLowerCase());
}
