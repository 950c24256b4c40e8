import { entriesOn, pageOfObjects, placementOf, type Placement } from '../../openapi/addresses';
import type { Contract } from '../../openapi/contract/types';
import { sourcePages, type ComponentUse } from '../../pages/files/sourcePages';
import type { Portal } from '../../settings/portal';
import { contractOn, type PublishedContract } from './publishedContracts';
import { referenceKinds } from './shownByPages';

/**
 * Where the site shows what is public of a product's contract. An object's page links to every
 * entry that uses it, so there are such pages only where the references are whole.
 */
export function placementOn(
  portal: Portal,
  published: PublishedContract,
  contract: Contract,
): Placement {
  const placement = placementOf(published.product, published.version, contract);
  const isPart = ({ tags, file }: ComponentUse['props']): boolean =>
    Boolean(tags ?? (file && published.product.contracts.length > 1));
  const isWhole = (page: string): boolean =>
    entriesOn(placement, page).length === 0 ||
    sourcePages(portal).some(
      ({ path, uses }) =>
        path === page && uses.some(({ name, props }) => name in referenceKinds && !isPart(props)),
    );
  const hasObjects =
    Object.values(placement.pages).every(isWhole) &&
    contractOn(published, pageOfObjects(placement)).contract === contract;
  return { ...placement, hasObjects };
}
