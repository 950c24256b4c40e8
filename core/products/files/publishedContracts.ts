import path from 'node:path';
import type { LoadedContract } from '../../openapi/contract/types';
import { loadSiteContract } from '../../openapi/files/loadSiteContract';
import type { Portal, ProductSettings } from '../../settings/portal';
import { currentVersion } from '../scope';
import { contractFile } from '../versionFiles';

export interface ContractSource {
  product: ProductSettings;
  version: string;
  file: string;
}

export interface PublishedContract extends ContractSource {
  contract: LoadedContract;
}

/** The contract of each version of each product, the current version first. */
export function listContracts({ dir, products }: Portal): ContractSource[] {
  return products.flatMap((product) =>
    [currentVersion, ...product.frozen].map((version) => ({
      product,
      version,
      file: path.join(dir, contractFile(product, version)),
    })),
  );
}

export function loadContracts(portal: Portal): Promise<PublishedContract[]> {
  return Promise.all(
    listContracts(portal).map(async (source) => ({
      ...source,
      contract: await loadSiteContract(source.file, portal),
    })),
  );
}
