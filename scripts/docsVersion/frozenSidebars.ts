import type { Navigation } from '../../core/products/navigationTypes';
import type { ProductId } from '../../core/products/products';
import { toSidebar } from '../../core/products/toSidebar';

/** A product's sidebars as JSON. A link that leaves the version says so. */
export function frozenSidebars(navigation: Navigation, product: ProductId): string {
  const sidebars = Object.entries(navigation[product]).map(([name, sections]) => [
    name,
    toSidebar(sections, { instance: product, product }),
  ]);
  return JSON.stringify(
    Object.fromEntries(sidebars),
    (_key, item) => (item?.type === 'link' ? { ...item, label: `${item.label} (latest)` } : item),
    2,
  );
}
