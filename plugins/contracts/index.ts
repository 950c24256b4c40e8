import type { LoadContext, Plugin } from '@docusaurus/types';
import { writeFile } from '../../core/files/tree';
import { stringifyJson } from '../../core/openapi/contract/json';
import { reportWarnings } from '../../core/openapi/files/reportWarnings';
import { stringifyYaml } from '../../core/openapi/files/yaml';
import { contractPath } from '../../core/products/addresses';
import { loadContracts } from '../../core/products/files/publishedContracts';
import { currentVersion } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';

/** Checks the contracts before any page reads them, and publishes each as one file. */
export default function contractsPlugin(_: LoadContext, { portal }: { portal: Portal }): Plugin {
  return {
    name: 'contracts',
    async loadContent() {
      for (const { contract, version } of await loadContracts(portal)) {
        // A frozen contract cannot be mended, and was checked while it was current.
        if (version === currentVersion) reportWarnings(contract, portal.strictContracts);
      }
    },
    async postBuild({ outDir }) {
      for (const { product, version, contract } of await loadContracts(portal)) {
        const { document } = contract;
        const [json, yaml] = [stringifyJson(document, 2), stringifyYaml(document)];
        writeFile(outDir, contractPath(product, version, 'json'), `${json}\n`);
        writeFile(outDir, contractPath(product, version, 'yaml'), yaml);
      }
    },
  };
}
