import type { LoadContext, Plugin } from '@docusaurus/types';
import { stringifyYaml } from '@redocly/openapi-core';
import { writeFile } from '../../core/files/tree';
import { contractPath } from '../../core/products/addresses';
import { loadContracts } from '../../core/products/files/publishedContracts';
import type { Portal } from '../../core/settings/portal';

/** Checks the contracts before any page reads them, and publishes each as one file. */
export default function contractsPlugin(_: LoadContext, { portal }: { portal: Portal }): Plugin {
  return {
    name: 'contracts',
    loadContent: async () => void (await loadContracts(portal)),
    async postBuild({ outDir }) {
      for (const { product, version, contract } of await loadContracts(portal)) {
        const { document } = contract;
        const [json, yaml] = [
          JSON.stringify(document, null, 2),
          stringifyYaml(document, { lineWidth: -1 }),
        ];
        writeFile(outDir, contractPath(product, version, 'json'), `${json}\n`);
        writeFile(outDir, contractPath(product, version, 'yaml'), yaml);
      }
    },
  };
}
