import type { SidebarsConfig } from '@docusaurus/plugin-content-docs';
import type { ProductSettings } from '../settings/portal';
import { folderOfPath, type DocsFolder } from './folders';
import { pagesIn, type NavigationItem, type NavigationSections } from './navigation';
import { productOfPath } from './scope';

export type Sidebar = Extract<SidebarsConfig[string], unknown[]>;

/** The id that Docusaurus gives a product's page in a folder. Undefined for any other path. */
export function docIdOf(
  products: ProductSettings[],
  product: ProductSettings,
  { instance, route }: DocsFolder,
  path: string,
): string | undefined {
  const isHere = folderOfPath(products, path)?.instance === instance;
  if (!isHere || productOfPath(products, path) !== product) return undefined;
  return path.slice(route.length + 1) || 'index';
}

/** A page with a doc id becomes a doc entry, and any other page a link. */
export function toSidebar(
  sections: NavigationSections,
  idOf: (path: string) => string | undefined,
): Sidebar {
  // Docusaurus translates an item by its key, and labels repeat.
  function toItem({ label, path, pages, fold }: NavigationItem): Sidebar[number] {
    const id = path === undefined ? undefined : idOf(path);
    if (path !== undefined && id === undefined)
      return { type: 'link', key: path, label, href: path };
    if (id !== undefined && !pages) return { type: 'doc', key: path, label, id };
    return {
      type: 'category',
      key: path ?? `${label} ${pagesIn(pages ?? [])[0]?.path}`,
      label,
      ...(id !== undefined && { link: { type: 'doc', id } }),
      ...(fold && { customProps: { fold } }),
      items: (pages ?? []).map(toItem),
    };
  }
  return Object.entries(sections)
    .filter(([, pages]) => pages.length > 0)
    .map(([label, pages]) => ({ type: 'category', label, items: pages.map(toItem) }));
}
