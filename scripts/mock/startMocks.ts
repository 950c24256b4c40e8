import { products } from '../../core/products/products';
import { currentVersion, type PageScope } from '../../core/products/scopeOfPath';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { listContracts } from '../../core/products/files/frozenVersions';
import { startMock, type RunningMock } from './startMock';

export type MockAddress = PageScope & RunningMock & { label: string };

/**
 * The current contracts share one address, as they share one host. Each frozen version gets the
 * next port, with the other product beside it. Port 0 picks free ports.
 */
export async function startMocks(siteDir: string, firstPort: number): Promise<MockAddress[]> {
  const published = await Promise.all(
    listContracts(siteDir).map(async (one) => ({
      ...one,
      contract: await loadSiteContract(one.file),
    })),
  );
  const current = published.filter(({ version }) => version === currentVersion);
  const shared = await startMock(
    current.map(({ contract }) => contract),
    firstPort,
  );
  const addresses: MockAddress[] = current.map(({ product, version }) => ({
    ...shared,
    product,
    version,
    label: products[product].name,
  }));

  for (const [index, { product, version, contract }] of published
    .filter((one) => !current.includes(one))
    .entries()) {
    const others = current.filter((one) => one.product !== product).map((one) => one.contract);
    const mock = await startMock([contract, ...others], firstPort && firstPort + index + 1);
    addresses.push({ ...mock, product, version, label: `${products[product].name} ${version}` });
  }
  return addresses;
}
