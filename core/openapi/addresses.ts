import type { Product } from '../products/products';
import { pathInVersion } from '../products/scope';
import { anchorPart } from './contract/anchors';
import type { Entry } from './contract/listEntries';

/** The anchor of an entry's section, such as `body`, or of the field that `names` lead to in it. */
export function anchorWithin(parent: string, section: string, ...names: string[]): string {
  return [`${parent}--${section}`, ...names.map(anchorPart)].join('-');
}

/**
 * The address of an operation or event, or of a section or field of it, without the site's base
 * path. No other code knows which page shows an entry.
 */
export function addressOf(
  product: Product,
  version: string,
  entry: Pick<Entry, 'kind' | 'anchor'>,
  anchor = entry.anchor,
): string {
  return `${pathInVersion(product, version, product.reference[entry.kind])}#${anchor}`;
}
