import { announce } from '../activity/activity';
import { setPreference } from '../preferences/store';
import type { ProductId } from '../../core/products/products';

/** The reader clicked a product's link. */
export function selectProduct(product: ProductId): void {
  setPreference('product', product);
  announce({ type: 'product-selected', product });
}
