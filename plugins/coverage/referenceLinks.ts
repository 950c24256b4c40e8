import path from 'node:path';
import { fields } from '../../core/coverage/fields';
import { addressOf, placementOf } from '../../core/openapi/addresses';
import { anchorWithin } from '../../core/openapi/anchorWithin';
import { listEntries } from '../../core/openapi/contract/listEntries';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { currentVersion } from '../../core/products/scope';
import { coverageProduct, type Portal } from '../../core/settings/portal';

/** Each field's address in the reference, or '' where no operation returns its category. */
export async function referenceLinks(portal: Portal): Promise<string[]> {
  const product = coverageProduct(portal);
  if (!product?.coverage) return [];
  const { operations, responseField = [] } = product.coverage;
  const contract = await loadSiteContract(path.join(portal.dir, product.contract), portal);
  const byId = new Map(listEntries(contract, 'operation').map((one) => [one.operationId, one]));
  for (const [category, id] of Object.entries(operations).filter(([, id]) => !byId.has(id))) {
    console.warn(
      `site.config.ts: ${contract.name} has no operation "${id}", so the coverage fields of ${category} get no links.`,
    );
  }

  return fields.map(({ category, name }) => {
    const entry = byId.get(operations[category] ?? '');
    if (!entry) return '';
    // W-2 and 1099 forms share one schema.
    const names = name.split('.').slice(category === 'taxes' ? 1 : 0);
    const anchor = anchorWithin(entry.anchor, 'response', ...[responseField].flat(), ...names);
    return addressOf(placementOf(product, currentVersion, contract), entry, anchor);
  });
}
