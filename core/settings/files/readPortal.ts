import path from 'node:path';
import { readText } from '../../files/readText';
import { isFile } from '../../files/tree';
import { InputError } from '../../problems/InputError';
import type { Navigation, ProductNavigation } from '../../products/navigation';
import type { Product } from '../../products/products';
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
  return {
    ...filled,
    dir,
    products,
    navigation: { ...Object.fromEntries(defaults), ...navigation },
    redirects,
    providersFile: providersFile(dir, env),
    isPreview: false,
  };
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

function providersFile(
  dir: string,
  { PROVIDERS_FILE, INIT_CWD = '' }: NodeJS.ProcessEnv,
): string | undefined {
  // npm runs scripts from the project root, but a path in the environment is the caller's.
  if (PROVIDERS_FILE) return path.resolve(INIT_CWD, PROVIDERS_FILE);
  return [path.join(dir, 'data', 'providers.json')].find(isFile);
}
