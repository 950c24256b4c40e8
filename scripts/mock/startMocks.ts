import {
  loadContracts,
  type PublishedContract,
} from '../../core/products/files/publishedContracts';
import { currentVersion, type PageScope } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import { slimContracts } from '../../core/simulator/contract/slimContracts';
import { controlsProduct } from '../../core/simulator/contract/types';
import { hostSimulator } from '../../plugins/simulator/server/hostSimulator';
import { findClashes } from './findClashes';

interface RunningMock {
  url: string;
  /** Says which operations it cannot serve. */
  clashes: string[];
  close: () => Promise<void>;
}

export type MockAddress = PageScope & RunningMock & { label: string };

/** The simulator on examples alone. Where two contracts have the same operation, the first answers. */
async function startMock(published: PublishedContract[], port: number): Promise<RunningMock> {
  const all = published.map(({ product, version, withUnlisted: contract }) => ({
    product: product.slug,
    version,
    contract,
  }));
  const contracts = slimContracts(all).filter(({ product }) => product !== controlsProduct);
  const { listen, close } = hostSimulator({ contracts, examplesOnly: true }, {}, { print() {} });
  const clashes = findClashes(all.map(({ contract }) => contract));
  return { url: await listen(port), clashes, close };
}

/**
 * The current contracts share one address, as they share one host. Each frozen version gets the
 * next port, with the other products beside it. Port 0 picks free ports.
 */
export async function startMocks(portal: Portal, firstPort: number): Promise<MockAddress[]> {
  const published = await loadContracts(portal);
  const current = published.filter(({ version }) => version === currentVersion);
  const frozen = published.filter((one) => !current.includes(one));
  const shared = await startMock(current, firstPort);
  const addresses: MockAddress[] = current.map(({ product, version }) => ({
    ...shared,
    product: product.id,
    version,
    label: product.name,
  }));

  for (const [index, own] of frozen.entries()) {
    const { product, version } = own;
    const others = current.filter((one) => one.product !== product);
    const mock = await startMock([own, ...others], firstPort && firstPort + index + 1);
    addresses.push({ ...mock, product: product.id, version, label: `${product.name} ${version}` });
  }
  return addresses;
}
