import { translate } from '@docusaurus/Translate';
import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import {
  pagesInTab,
  pagesOf,
  type NavigationItem,
  type NavigationSections,
} from '../../../core/products/navigation';
import type { Product } from '../../../core/products/products';
import { currentVersion, isUnder, pathInVersion } from '../../../core/products/scope';
import { isPage } from '../../products/pages';
import { portal } from '../../settings/portal';

/** Turns sections of navigation.ts into a sidebar, for where Docusaurus gives none. */
export function useNavigationItems(): (sections: NavigationSections) => PropSidebarItem[] {
  const { withBaseUrl } = useBaseUrlUtils();
  const category = (
    label: string,
    pages: NavigationItem[],
    href?: string,
    fold?: boolean,
  ): PropSidebarItem => ({
    type: 'category',
    label,
    href,
    items: pages.map(toItem),
    collapsed: false,
    collapsible: false,
    customProps: { fold },
  });
  const toItem = ({ label, path = '', pages, fold }: NavigationItem): PropSidebarItem =>
    pages
      ? category(label, pages, path && withBaseUrl(path), fold)
      : { type: 'link', label, href: withBaseUrl(path) };
  return (sections) => Object.entries(sections).map(([label, pages]) => category(label, pages));
}

/** A frozen version's own sidebar comes only with its pages, so elsewhere it is a plain list. */
export function sectionsIn(
  product: Product,
  version: string,
  sections?: NavigationSections,
): NavigationSections | undefined {
  if (version === currentVersion) return sections;
  const pages = pagesInTab(sections)
    .filter(({ path }) => isUnder(path, product.route))
    .map(({ label, path }) => ({ label, path: pathInVersion(product, version, path) }));
  return { [`${product.name} ${version}`]: pages.filter(({ path }) => isPage(path)) };
}

/** The pages of `owner` that a reader of `visitor` uses too. */
export function sharedSection(visitor: Product, owner: Product): NavigationSections {
  const pages = pagesOf(portal.navigation[owner.id]).filter(({ path }) =>
    visitor.alsoUses.some((used) => isUnder(path, used.replace(/#.*/, ''))),
  );
  return { [translate({ message: 'Shared with {name}' }, { name: owner.name })]: pages };
}
