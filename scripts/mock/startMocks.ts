import { loadContracts } from '../../core/products/files/publishedContracts';
import { currentVersion, type PageScope } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import { startMock, type RunningMock } from './startMock';

export type MockAddress = PageScope & RunningMock & { label: string };

/**
 * The current contracts share one address, as they share one host. Each frozen version gets the
 * next port, with the other products beside it. Port 0 picks free ports.
 */
export async function startMocks(portal: Portal, firstPort: number): Promise<MockAddress[]> {
  const published = await loadContracts(portal);
  const current = published.filter(({ version }) => version === currentVersion);
  const frozen = published.filter((one) => !current.includes(one));
  const shared = await startMock(
    current.map(({ contract }) => contract),
    firstPort,
  );
  const addresses: MockAddress[] = current.map(({ product, version }) => ({
    ...shared,
    product: product.id,
    version,
    label: product.name,
  }));

  for (const [index, { product, version, contract }] of frozen.entries()) {
    const others = current.filter((one) => one.product !== product).map((one) => one.contract);
    const mock = await startMock([contract, ...others], firstPort && firstPort + index + 1);
    addresses.push({ ...mock, product: product.id, version, label: `${product.name} ${version}` });
  }
  return addresses;
}
