import type { ContractSource } from '../openapi/contractSource';
import type { ProductSettings } from '../settings/portal';
import type { Product } from './products';
import { currentVersion } from './scope';

// Paths here are relative to the project root, with forward slashes.

/** Where Docusaurus expects a version's files. All but the default instance's have a prefix. */
export function versionFiles(
  { instance }: Pick<Product, 'instance'>,
  version: string,
): Record<'list' | 'pages' | 'sidebars', string> {
  const prefix = instance === 'default' ? '' : `${instance}_`;
  return {
    list: `${prefix}versions.json`,
    pages: `${prefix}versioned_docs/version-${version}`,
    sidebars: `${prefix}versioned_sidebars/version-${version}-sidebars.json`,
  };
}

/** Of several current contracts, the first. A frozen version holds them all in one file. */
export function contractFile({ contracts, slug }: ProductSettings, version: string): string {
  if (version === currentVersion && contracts[0]) return contracts[0].file;
  return `openapi/versions/${slug}-${version}.yaml`;
}

export function contractSources(product: ProductSettings, version: string): ContractSource[] {
  if (version === currentVersion) return product.contracts;
  return [{ file: contractFile(product, version), overlays: [] }];
}

/** Where a version keeps its copy of a project file that its pages read from outside their folder. */
export function includedFile(product: Product, version: string, file: string): string {
  return `${versionFiles(product, version).pages}/_included/${file}`;
}

/** The file that an included copy was made from. Any other file is its own original. */
export function originalOf(file: string): string {
  return file.replace(/^[^/]*versioned_docs\/[^/]+\/_included\//, '');
}
