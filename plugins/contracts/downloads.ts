import { stringifyJson } from '../../core/openapi/contract/json';
import { listObjects } from '../../core/openapi/contract/objects/listObjects';
import { removeUnshown } from '../../core/openapi/files/internal/removeUnshown';
import { stringifyYaml } from '../../core/openapi/files/yaml';
import { toPostman } from '../../core/openapi/requests/toPostman';
import { collectionPath, contractPath } from '../../core/products/addresses';
import { placementOn } from '../../core/products/files/placementOn';
import { loadContracts } from '../../core/products/files/publishedContracts';
import { shownByPages } from '../../core/products/files/shownByPages';
import { withSharedOperations } from '../../core/products/files/withSharedOperations';
import { currentVersion } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';

/** Each contract as one file of JSON, one of YAML and a Postman collection, by their paths. */
export async function downloads(portal: Portal): Promise<[path: string, text: string][]> {
  const all = await loadContracts(portal);
  return all.flatMap((published): [string, string][] => {
    const { product, version, contract: own } = published;
    // A frozen version's download must not change when another product does.
    const others = all.filter(
      (one) =>
        one.product !== product && [one.version, version].every((name) => name === currentVersion),
    );
    const contract = withSharedOperations(product, own, others);
    const { document } = contract;
    const objects = placementOn(portal, published, own).hasObjects ? listObjects(own) : [];
    const shown = [
      ...objects.map(({ name }) => name),
      ...shownByPages(portal, product, version).listed.schemas,
    ];
    removeUnshown(document, portal.publishedExtensions, () =>
      shown.map((name) => document.components?.schemas?.[name]),
    );
    const name = version === currentVersion ? product.name : `${product.name} ${version}`;
    return [
      [contractPath(product, version, 'json'), `${stringifyJson(document, 2)}\n`],
      [contractPath(product, version, 'yaml'), stringifyYaml(document)],
      [collectionPath(product, version), `${stringifyJson(toPostman(contract, name), 2)}\n`],
    ];
  });
}
