import { translate } from '@docusaurus/Translate';
import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import {
  pagesOf,
  type NavigationPage,
  type NavigationSections,
} from '../../../core/products/navigation';
import type { Product } from '../../../core/products/products';
import { isUnder } from '../../../core/products/scope';
import { portal } from '../../settings/portal';

/** Turns sections of navigation.ts into a sidebar, for where Docusaurus gives none. */
export function useNavigationItems(): (sections: NavigationSections) => PropSidebarItem[] {
  const { withBaseUrl } = useBaseUrlUtils();
  const category = (label: string, pages: NavigationPage[], href?: string): PropSidebarItem => ({
    type: 'category',
    label,
    href,
    items: pages.map(toItem),
    collapsed: false,
    collapsible: false,
  });
  const toItem = ({ label, path, pages }: NavigationPage): PropSidebarItem =>
    pages
      ? category(label, pages, withBaseUrl(path))
      : { type: 'link', label, href: withBaseUrl(path) };
  return (sections) => Object.entries(sections).map(([label, pages]) => category(label, pages));
}

/** The pages of `owner` that a reader of `visitor` uses too. */
export function sharedSection(visitor: Product, owner: Product): NavigationSections {
  const pages = pagesOf(portal.navigation[owner.id])
    .filter(({ path }) => visitor.alsoUses.some((used) => isUnder(path, used.replace(/#.*/, ''))))
    .map(({ label, path }) => ({ label, path }));
  return { [translate({ message: 'Shared with {name}' }, { name: owner.name })]: pages };
}
