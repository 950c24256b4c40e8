import { addressOf, placementOf } from '../../core/openapi/addresses';
import { allEntries } from '../../core/openapi/contract/listEntries';
import { contractOn, type PublishedContract } from '../../core/products/files/publishedContracts';
import { currentVersion } from '../../core/products/scope';
import type { RemovedEntries } from '../../core/redirects/removedEntries';

const isCurrent = ({ version }: PublishedContract): boolean => version === currentVersion;

/** `contracts` has each product's newer versions first. */
export function listRemoved(contracts: PublishedContract[]): RemovedEntries {
  const removed: RemovedEntries = {};
  for (const { product, whole } of contracts.filter(isCurrent)) {
    const anchors = new Set(allEntries(whole).map(({ anchor }) => anchor));
    for (const older of contracts.filter((one) => one.product === product && !isCurrent(one))) {
      const { version, contract } = older;
      const placement = placementOf(product, version, contract);
      for (const entry of allEntries(contract).filter(({ anchor }) => !anchors.has(anchor))) {
        const { isWritten, isUnlisted } = contractOn(older, placement.pages[entry.kind]);
        if (!isWritten || isUnlisted) continue;
        (removed[product.reference[entry.kind]] ??= {})[entry.anchor] ??= {
          title: entry.summary ?? entry.name,
          version,
          to: addressOf(placement, entry),
        };
      }
    }
  }
  return removed;
}

/** The last day of each frozen version, as its current contract gives it, by "PRODUCT VERSION". */
export function listSunsets(contracts: PublishedContract[]): Record<string, string> {
  type Info = { 'x-olderVersions'?: Record<string, { 'x-sunset'?: unknown } | undefined> };
  return Object.fromEntries(
    contracts.filter(isCurrent).flatMap(({ product, contract }) =>
      product.frozen.flatMap((version) => {
        const day = (contract.document.info as Info)['x-olderVersions']?.[version]?.['x-sunset'];
        return typeof day === 'string' ? [[`${product.id} ${version}`, day]] : [];
      }),
    ),
  );
}
