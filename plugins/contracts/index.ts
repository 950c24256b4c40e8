import type { LoadContext, Plugin } from '@docusaurus/types';
import { writeFile } from '../../core/files/tree';
import { stringifyJson } from '../../core/openapi/contract/json';
import { reportWarnings } from '../../core/openapi/files/reportWarnings';
import { stringifyYaml } from '../../core/openapi/files/yaml';
import { toPostman } from '../../core/openapi/requests/toPostman';
import { collectionPath, contractPath } from '../../core/products/addresses';
import { loadContracts } from '../../core/products/files/publishedContracts';
import { currentVersion } from '../../core/products/scope';
import { withSharedOperations } from '../../core/products/withSharedOperations';
import type { Portal } from '../../core/settings/portal';

/** Checks the contracts before any page reads them, and publishes each as one file and as a Postman collection. */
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
      const all = await loadContracts(portal);
      for (const { product, version, contract: own } of all) {
        // A frozen version's download must not change when another product does.
        const others = all.filter(
          (one) =>
            one.product !== product &&
            [one.version, version].every((name) => name === currentVersion),
        );
        const contract = withSharedOperations(product, own, others);
        const name = version === currentVersion ? product.name : `${product.name} ${version}`;
        writeFile(
          outDir,
          contractPath(product, version, 'json'),
          `${stringifyJson(contract.document, 2)}\n`,
        );
        writeFile(outDir, contractPath(product, version, 'yaml'), stringifyYaml(contract.document));
        writeFile(
          outDir,
          collectionPath(product, version),
          `${stringifyJson(toPostman(contract, name), 2)}\n`,
        );
      }
    },
  };
}
