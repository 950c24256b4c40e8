import type { Portal, ProductSettings } from '../../core/settings/portal';
import { docIdOf, toSidebar } from '../../core/products/toSidebar';

/** A product's sidebars as JSON. A link that leaves the version says so. */
export function frozenSidebars({ navigation, products }: Portal, product: ProductSettings): string {
  const sidebars = Object.entries(navigation[product.id] ?? {}).map(([name, sections]) => [
    name,
    toSidebar(sections, (path) => docIdOf(products, product, product, path)),
  ]);
  return JSON.stringify(
    Object.fromEntries(sidebars),
    (_key, item) => (item?.type === 'link' ? { ...item, label: `${item.label} (latest)` } : item),
    2,
  );
}
