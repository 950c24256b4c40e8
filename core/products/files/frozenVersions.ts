import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { products, type ProductId } from '../products';
import { currentVersion, type FrozenVersions } from '../scopeOfPath';

/** Docusaurus prefixes a docs instance's version files with its id, except for the default one. */
export function versionFilePrefix(product: ProductId): string {
  const { id } = products[product].docs;
  return id === 'default' ? '' : `${id}_`;
}

export function readFrozenVersions(siteDir: string): FrozenVersions {
  const read = (product: ProductId): string[] => {
    const file = path.join(siteDir, `${versionFilePrefix(product)}versions.json`);
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
  };
  return { 'user-link': read('user-link'), 'pay-link': read('pay-link') };
}

/** Relative to the project root. */
export function contractFile(product: ProductId, version: string): string {
  const { name } = products[product];
  return version === currentVersion
    ? `openapi/${name}.yaml`
    : `openapi/versions/${name}-${version}.yaml`;
}

export interface PublishedContract {
  product: ProductId;
  version: string;
  file: string;
}

export function listContracts(siteDir: string): PublishedContract[] {
  const frozen = readFrozenVersions(siteDir);
  return Object.values(products).flatMap(({ id }) =>
    [currentVersion, ...frozen[id]].map((version) => ({
      product: id,
      version,
      file: path.join(siteDir, contractFile(id, version)),
    })),
  );
}
