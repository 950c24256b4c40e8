import path from 'node:path';
import { listEntries } from '../../openapi/contract/listEntries';
import type { LoadedContract } from '../../openapi/contract/types';
import { narrowContract, type Shown } from '../../openapi/files/internal/narrowContract';
import type { ReadContract } from '../../openapi/files/loadContract';
import { loadSiteContract } from '../../openapi/files/loadSiteContract';
import { sourcePages } from '../../pages/files/sourcePages';
import type { Portal, ProductSettings } from '../../settings/portal';
import { currentVersion, pathInVersion } from '../scope';
import { contractFile, contractSources } from '../versionFiles';
import { shownByPages } from './shownByPages';

export interface ProductVersion {
  product: ProductSettings;
  version: string;
  file: string;
}

/** The decision of what is public. Every page and file of the site is made from it. */
export interface PublishedContract extends ProductVersion {
  /** What listed pages show. Whatever has a public address is made from this. */
  contract: LoadedContract;
  /** With what only unlisted pages show. If there is nothing of that kind, it is `contract`. */
  withUnlisted: LoadedContract;
  /** With what no page shows. Nothing may be published from it. */
  whole: ReadContract;
  /** How the pages that the settings name as its references are written, by their paths. */
  references: Map<string, 'listed' | 'unlisted' | undefined>;
}

/** Each version of each product, the current version first. */
export function listContracts({ dir, products }: Portal): ProductVersion[] {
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
    listContracts(portal).map(({ product, version }) => productContract(portal, product, version)),
  );
}

export async function productContract(
  portal: Portal,
  product: ProductSettings,
  version = currentVersion,
): Promise<PublishedContract> {
  const whole = await loadSiteContract(contractSources(product, version), portal);
  const shown = shownByPages(portal, product, version);
  const references = Object.values(product.reference).map((current) => {
    const at = pathInVersion(product, version, current);
    const listing = sourcePages(portal).find((page) => page.path === at)?.listing;
    return [at, listing === 'draft' ? undefined : listing] as const;
  });
  return {
    product,
    version,
    file: path.join(portal.dir, contractFile(product, version)),
    contract: narrowOnce(whole, shown.listed),
    withUnlisted: narrowOnce(whole, shown.withUnlisted),
    whole,
    references: new Map(references),
  };
}

/** What the reference at a path shows. Its entries' and objects' pages are as listed as it is. */
export function contractOn(
  published: PublishedContract,
  reference: string,
): { contract: LoadedContract; isUnlisted: boolean; isWritten: boolean } {
  const listing = published.references.get(reference);
  const isUnlisted = listing === 'unlisted';
  const contract = isUnlisted ? published.withUnlisted : published.contract;
  return { contract, isUnlisted, isWritten: listing !== undefined };
}

export const hasEntries = (contract: LoadedContract): boolean =>
  listEntries(contract, 'operation').length + listEntries(contract, 'event').length > 0;

const narrowings = new WeakMap<ReadContract, Map<string, ReadContract>>();

/** Much is remembered by contract, so the same pages must give the same object. */
function narrowOnce(whole: ReadContract, shown: Shown): ReadContract {
  const known = narrowings.get(whole) ?? new Map<string, ReadContract>();
  const key = JSON.stringify(shown);
  const narrowed = known.get(key) ?? narrowContract(whole, shown);
  narrowings.set(whole, known.set(key, narrowed));
  return narrowed;
}
