import { announce } from '../activity/activity';
import { setPreference } from '../preferences/store';

/** The reader clicked a product's link. */
export function selectProduct(product: string): void {
  setPreference('product', product);
  announce({ type: 'product-selected', product });
}
