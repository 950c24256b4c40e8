import { posix } from 'node:path';
import { InputError } from '../../problems/InputError';
import type { ProductSettings } from '../../settings/portal';
import { scopeOfFile } from '../folders';
import { productNamed, productNames } from '../products';
import { currentVersion } from '../scope';
import { originalOf } from '../versionFiles';

export interface BlockTarget {
  product: ProductSettings;
  version: string;
  /** A frozen version keeps a copy of another product's contract, which no reference shows. */
  copiedInto?: ProductSettings;
}

/** Whose contract a block reads, by the file that it is written in and its `contract` prop. */
export function contractOfBlock(
  products: ProductSettings[],
  file: string,
  named: string | undefined,
): BlockTarget {
  const { product: owner, version } = scopeOfFile(products, file);
  const [only, ...others] = products;
  // A partial that was frozen with another product's pages goes on reading its own product.
  const product = named
    ? productNamed(products, named)
    : (scopeOfFile(products, originalOf(file)).product ?? (others.length === 0 ? only : undefined));
  if (!product) {
    throw new InputError(
      `this page belongs to no product. Give contract="NAME", with ${productNames(products)}.`,
    );
  }
  const isCopy = version !== currentVersion && product !== owner;
  return { product, version, copiedInto: isCopy ? owner : undefined };
}

/**
 * The product whose contract a reference block names by its `file`, and which of several that is.
 * Undefined for any other file, which the page shows by itself.
 */
export function ownerOfFile(
  products: ProductSettings[],
  page: string,
  named: string,
): { product: ProductSettings; file?: string } | undefined {
  const { product: frozenWith, version } = scopeOfFile(products, page);
  const wanted = originalOf(posix.join(posix.dirname(page), named));
  for (const product of version === currentVersion ? products : [frozenWith ?? []].flat()) {
    // A frozen copy of a JSON file has a second ending.
    const file = product.contracts.find((one) =>
      [one.file, `${one.file}.yaml`].includes(wanted),
    )?.file;
    if (file) return { product, file: product.contracts.length > 1 ? file : undefined };
  }
  return undefined;
}
