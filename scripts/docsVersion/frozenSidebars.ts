import type { Portal, ProductSettings } from '../../core/settings/portal';
import { isUnder } from '../../core/products/scope';
import { docIdOf, toSidebar } from '../../core/products/toSidebar';

/** A page that another product uses whole is about both, so a version of one leaves it out. */
export function isShared(
  products: ProductSettings[],
  product: ProductSettings,
  path: string,
): boolean {
  if ([product.landing, ...Object.values(product.reference)].includes(path)) return false;
  return products.some(
    (other) => other !== product && other.alsoUses.some((used) => isUnder(path, used)),
  );
}

/** A product's sidebars as JSON. A link that leaves the version says so. */
export function frozenSidebars({ navigation, products }: Portal, product: ProductSettings): string {
  const sidebars = Object.entries(navigation[product.id] ?? {}).map(([name, sections]) => [
    name,
    toSidebar(sections, (path) =>
      isShared(products, product, path) ? undefined : docIdOf(products, product, product, path),
    ),
  ]);
  return JSON.stringify(
    Object.fromEntries(sidebars),
    (_key, item) => (item?.type === 'link' ? { ...item, label: `${item.label} (latest)` } : item),
    2,
  );
}
