import path from 'node:path';
import { productIds, products } from '../products';
import { currentVersion, productOfPath, type PageScope } from '../scopeOfPath';
import { versionFilePrefix } from './frozenVersions';

/** The product and version of a page's or partial's source file. */
export function scopeOfFile(siteDir: string, file: string): PageScope {
  const [folder, ...rest] = path.relative(siteDir, file).split(path.sep);
  for (const product of productIds) {
    const { docs } = products[product];
    if (folder === docs.folder) {
      return { product: productOfPath(`${docs.route}/${rest.join('/')}`), version: currentVersion };
    }
    if (folder === `${versionFilePrefix(product)}versioned_docs`) {
      return { product, version: (rest[0] ?? '').replace(/^version-/, '') };
    }
  }
  return { product: null, version: currentVersion };
}
