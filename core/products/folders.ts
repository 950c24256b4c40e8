import type { ProductSettings } from '../settings/portal';
import { currentVersion, isUnder, productOfPath } from './scope';
import { versionFiles } from './versionFiles';

/** A folder of pages, which is one Docusaurus docs instance. */
export type DocsFolder = Pick<ProductSettings, 'instance' | 'folder' | 'route' | 'versionLabel'>;

/** Each product's folder. If none is served at the root, docs/ holds the pages of `alsoOwns`. */
export function docsFolders(products: ProductSettings[]): DocsFolder[] {
  const isHomeless = (path: string): boolean => !products.some(({ route }) => isUnder(path, route));
  return products.flatMap(({ alsoOwns }) => alsoOwns).some(isHomeless)
    ? [...products, { instance: 'default', folder: 'docs', route: '', versionLabel: 'Current' }]
    : products;
}

/** The folder that holds the page at a path. */
export function folderOfPath(products: ProductSettings[], path: string): DocsFolder | undefined {
  return docsFolders(products)
    .filter(({ route }) => isUnder(path, route))
    .sort((a, b) => b.route.length - a.route.length)[0];
}

/** The product and version of a page or partial, by its path from the project root. */
export function scopeOfFile(
  products: ProductSettings[],
  file: string,
): { product?: ProductSettings; version: string } {
  for (const product of products) {
    const start = versionFiles(product, '').pages;
    if (file.startsWith(start))
      return { product, version: file.slice(start.length).replace(/\/.*/, '') };
  }
  const docs = docsFolders(products).find(({ folder }) => isUnder(file, folder));
  const path = docs && docs.route + file.slice(docs.folder.length).replace(/\.mdx?$/i, '');
  return { product: path ? productOfPath(products, path) : undefined, version: currentVersion };
}

/** The page that a file under i18n/ translates. Any other file is its own. */
export function untranslated(products: ProductSettings[], file: string): string {
  const [, instance = 'default', version, rest] =
    /^i18n\/[^/]+\/docusaurus-plugin-content-docs(?:-([^/]+))?\/(?:current|version-([^/]+))(\/.*)/.exec(
      file,
    ) ?? [];
  const docs = docsFolders(products).find((one) => one.instance === instance);
  if (!docs || rest === undefined) return file;
  return (version ? versionFiles(docs, version).pages : docs.folder) + rest;
}
