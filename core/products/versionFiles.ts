import path from 'node:path';
import type { ProductId } from './products';
import { versionFilePrefix } from './files/frozenVersions';

/** Where Docusaurus expects a version's files, relative to the project root. */
export function versionFiles(
  product: ProductId,
  version: string,
): Record<'list' | 'pages' | 'sidebars', string> {
  const prefix = versionFilePrefix(product);
  return {
    list: `${prefix}versions.json`,
    pages: `${prefix}versioned_docs/version-${version}`,
    sidebars: `${prefix}versioned_sidebars/version-${version}-sidebars.json`,
  };
}

const included = '_included';

/** Where a version keeps its copy of a project file that its pages read from outside their folder. */
export function includedFile(product: ProductId, version: string, file: string): string {
  return `${versionFiles(product, version).pages}/${included}/${file}`;
}

/** The file that an included copy was made from. Any other file is its own original. */
export function originalOf(siteDir: string, file: string): string {
  const [folder = '', , inside, ...rest] = path.relative(siteDir, file).split(path.sep);
  return folder.endsWith('versioned_docs') && inside === included
    ? path.join(siteDir, ...rest)
    : file;
}
