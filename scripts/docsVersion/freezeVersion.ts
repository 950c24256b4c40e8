import { changeFolder } from '../../core/files/changeFolder';
import { writeFile } from '../../core/files/tree';
import { loadSources } from '../../core/openapi/files/loadSiteContract';
import { reportWarnings } from '../../core/openapi/files/reportWarnings';
import { stringifyYaml } from '../../core/openapi/files/yaml';
import { contractFile, versionFiles } from '../../core/products/versionFiles';
import type { Portal, ProductSettings } from '../../core/settings/portal';
import { checkVersionName } from './checkVersionName';
import { frozenSidebars } from './frozenSidebars';
import { PageSnapshot } from './PageSnapshot';

/** Works out every file of the version before it writes the first. */
export async function freezeVersion(
  portal: Portal,
  product: ProductSettings,
  version: string,
): Promise<void> {
  checkVersionName(portal, product, version);
  const { files, contracts } = new PageSnapshot(portal, product, version);
  const { list, sidebars } = versionFiles(product, version);

  const all = new Map([[contractFile(product, version), product.contracts], ...contracts]);
  for (const [copy, sources] of all) {
    const contract = await loadSources(sources, portal);
    reportWarnings(contract, portal.strictContracts && sources === product.contracts);
    files.set(copy, stringifyYaml(contract.document));
  }
  files.set(sidebars, `${frozenSidebars(portal, product)}\n`);
  files.set(list, `${JSON.stringify([version, ...product.frozen])}\n`);
  await changeFolder(portal.dir, portal.dir, (staged) => {
    files.forEach((content, name) => writeFile(staged, name, content));
    return [];
  });
}
