import path from 'node:path';
import { isFile } from '../../files/tree';
import { withRevision } from '../../files/withRevision';
import type { ReadContract } from '../../openapi/files/loadContract';
import { loadSiteContract } from '../../openapi/files/loadSiteContract';
import type { Portal, ProductSettings } from '../../settings/portal';

/** Each product's contracts and overlays as a Git revision has them. Undefined where it has none. */
export function contractsInGit(
  portal: Portal,
  products: ProductSettings[],
  revision: string,
): Promise<(ReadContract | undefined)[]> {
  return withRevision(portal.dir, revision, async (dir, repository) => {
    const isThere = ({ file }: { file: string }): boolean => isFile(path.resolve(dir, file));
    const site = {
      ...portal,
      dir,
      contractFolders: [...(portal.contractFolders ?? []), repository],
    };
    const contracts: (ReadContract | undefined)[] = [];
    for (const product of products) {
      const sources = product.contracts
        .filter(isThere)
        .map(({ file, overlays }) => ({ file, overlays: overlays.filter(isThere) }));
      contracts.push(sources.length > 0 ? await loadSiteContract(sources, site) : undefined);
    }
    return contracts;
  });
}
