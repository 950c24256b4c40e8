import path from 'node:path';
import { listFileIn, mainFolder, possibleLists } from '../../coverage/lists';
import { readText } from '../../files/readText';
import { isFile } from '../../files/tree';
import { pathUnder } from '../../openapi/addresses';
import { listSourceFiles } from '../../pages/files/sourceFiles';
import { sourcePages } from '../../pages/files/sourcePages';
import { InputError } from '../../problems/InputError';
import { withoutPages, type Navigation, type ProductNavigation } from '../../products/navigation';
import type { Product } from '../../products/products';
import { currentVersion, pathInVersion } from '../../products/scope';
import { versionFiles } from '../../products/versionFiles';
import type { Redirects } from '../../redirects/movedAnchor';
import { completeProducts } from '../completeProducts';
import { fillAllTokens } from '../fillTokens';
import type { Portal } from '../portal';
import { checkSiteConfig, type SiteConfig } from '../siteConfig';

/** What the owner's three settings files export. */
export interface OwnerSettings {
  site: SiteConfig;
  navigation: Navigation;
  redirects: Redirects;
}

/** Checks the owner's settings, and completes them from the project in `dir`. */
export function readPortal(
  dir: string,
  { site, navigation, redirects }: OwnerSettings,
  env: NodeJS.ProcessEnv,
): Portal {
  const checked = checkSiteConfig(site);
  const filled = fillAllTokens(checked, checked, 'site.config.ts');
  const products = completeProducts(filled.products, (instance) => frozenVersions(dir, instance));
  const defaults = products.map((product) => [product.id, defaultNavigation(product)]);
  return withListings({
    ...filled,
    dir,
    products,
    navigation: { ...Object.fromEntries(defaults), ...navigation },
    redirects,
    coverageLists: coverageLists(dir, products, env),
    isPreview: false,
    unlisted: [],
    handlersExtensions: extensionsNamedIn(dir, 'simulation'),
  });
}

/** Takes drafts and unlisted pages out of the navigation, from which every menu is made. */
function withListings(portal: Portal): Portal {
  const pages = sourcePages(portal).filter(({ listing }) => listing !== 'listed');
  const references = portal.products.flatMap((product) =>
    [currentVersion, ...product.frozen].flatMap((version) =>
      Object.values(product.reference).map((page) => pathInVersion(product, version, page)),
    ),
  );
  const unlisted = pages
    .filter(({ listing }) => listing === 'unlisted')
    .flatMap(({ path: page }) => (references.includes(page) ? [page, pathUnder(page, '*')] : page));
  const paths = new Set(pages.map((page) => page.path));
  return { ...portal, unlisted, navigation: withoutPages(portal.navigation, paths) };
}

function extensionsNamedIn(dir: string, folder: string): string[] {
  const names = listSourceFiles(dir, folder)
    .filter((file) => /(?<!\.test)\.[cm]?[jt]s$/.test(file))
    .flatMap((file) => readText(path.join(dir, file)).match(/(?<=['"`])x-[\w-]+(?=['"`])/g) ?? []);
  return [...new Set(names)];
}

function frozenVersions(dir: string, instance: string): string[] {
  const { list } = versionFiles({ instance }, '');
  if (!isFile(path.join(dir, list))) return [];
  try {
    return JSON.parse(readText(path.join(dir, list))).map(String);
  } catch {
    throw new InputError(`${list} must hold a JSON list of version names, such as ["v1"].`);
  }
}

function defaultNavigation({ landing, reference }: Product): ProductNavigation {
  return {
    guides: { 'Get started': [{ label: 'Overview', path: landing }] },
    reference: { Reference: [{ label: 'API', path: reference.operation }] },
  };
}

function coverageLists(
  dir: string,
  products: Portal['products'],
  { PROVIDERS_FILE, INIT_CWD = '' }: NodeJS.ProcessEnv,
): Portal['coverageLists'] {
  return possibleLists(products).flatMap((list) => {
    // npm runs scripts from the project root, but a path in the environment is the caller's.
    if (PROVIDERS_FILE && list.folder === mainFolder)
      return { ...list, file: path.resolve(INIT_CWD, PROVIDERS_FILE) };
    const file = path.join(dir, listFileIn(list.folder));
    return isFile(file) ? { ...list, file } : [];
  });
}
