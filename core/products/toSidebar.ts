import type { SidebarsConfig } from '@docusaurus/plugin-content-docs';
import type { NavigationPage, NavigationSections } from './navigationTypes';
import { products, type ProductId } from './products';
import { productOfPath } from './scopeOfPath';

type Sidebar = Extract<SidebarsConfig[string], unknown[]>;

interface Where {
  /** Whose docs instance the sidebar is for. */
  instance: ProductId;
  /** Whose navigation it shows. */
  product: ProductId;
}

/** A page of the instance becomes a doc entry; a page that lives in the other one, a link. */
export function toSidebar(sections: NavigationSections, where: Where): Sidebar {
  return Object.entries(sections).map(([label, pages]) => ({
    type: 'category',
    label,
    items: pages.map((page) => toItem(page, where)),
  }));
}

function toItem({ label, path, pages }: NavigationPage, where: Where): Sidebar[number] {
  const id = docId(path, where);
  if (id === undefined) return { type: 'link', label, href: path };
  if (!pages) return { type: 'doc', label, id };
  const items = pages.map((page) => toItem(page, where));
  return { type: 'category', label, link: { type: 'doc', id }, items };
}

function docId(path: string, { instance, product }: Where): string | undefined {
  const home = `${path}/`.startsWith(`${products['pay-link'].docs.route}/`)
    ? 'pay-link'
    : 'user-link';
  if (home !== instance || productOfPath(path) !== product) return undefined;
  return path.slice(products[instance].docs.route.length + 1) || 'index';
}
