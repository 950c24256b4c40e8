import globalData from '@generated/globalData';
import type { Product } from '../../core/products/products';
import type { PublicPortal } from '../../core/settings/portal';

/** The owner's settings, as plugins/site publishes them. */
export const portal = globalData.site?.default as PublicPortal;

/** An id that is no product's, such as that of a page without one, gives the first product. */
export function productOrFirst(id: string | null): Product {
  return portal.products.find((product) => product.id === id) ?? (portal.products[0] as Product);
}
