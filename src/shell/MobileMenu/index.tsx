import Link from '@docusaurus/Link';
import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';
import { useLocation } from '@docusaurus/router';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import { useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { reflectPreferences } from '../../../core/preferences/beforePaint';
import { getPreference } from '../../preferences/store';
import type { NavigationPage } from '../../../core/products/navigation';
import { coveragePath } from '../../../core/products/addresses';
import { portal, productOrFirst } from '../../settings/portal';
import { currentVersion, pathInVersion } from '../../../core/products/scope';
import { usePageScope } from '../../products/usePageScope';
import { useScrollLock } from '../../scrolling/useScrollLock';
import { Outline } from '../Outline';
import { keepInView } from '../Outline/followReading';
import { SidebarList } from '../Sidebar';
import { openPage } from './openPage';
import styles from './styles.module.css';

export function MobileMenu({ onClose }: { onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { pathname } = useLocation();
  const scope = usePageScope();
  const product = productOrFirst(scope.product ?? getPreference('product'));
  const items = useMenuItems();
  const page = openPage.current;

  useScrollLock(true);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    reflectPreferences();
    const current = dialog.current?.querySelector('[aria-current=page]');
    if (current) keepInView(current);
  }, []);

  function closeOnLinkOrBackdrop({ target, currentTarget }: MouseEvent<HTMLDialogElement>): void {
    if (target === currentTarget || (target as Element).closest('a')) currentTarget.close();
  }

  return (
    <dialog
      ref={dialog}
      className={styles.menu}
      aria-label="Sidebar"
      onClose={onClose}
      onClick={closeOnLinkOrBackdrop}
    >
      <div className={styles.top}>
        <strong>{product.name}</strong>
        <button
          type="button"
          className="action action-icon"
          aria-label="Close sidebar"
          onClick={() => dialog.current?.close()}
        >
          <Icon name="close" />
        </button>
      </div>
      <nav className={styles.pages} aria-label={`${product.name} pages`}>
        <SidebarList
          items={items}
          currentHref={page?.href ?? pathname}
          outline={page && page.toc.length > 0 && <Outline toc={page.toc} />}
        />
      </nav>
      {portal.links.sourceCode && (
        <div className={styles.bottom}>
          <Link href={portal.links.sourceCode}>Source code</Link>
        </div>
      )}
    </dialog>
  );
}

/** Phones have no tabs, so the menu joins a product's guides and reference. */
function useMenuItems(): PropSidebarItem[] {
  const { withBaseUrl } = useBaseUrlUtils();
  const scope = usePageScope();
  const product = productOrFirst(scope.product ?? getPreference('product'));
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

  if (scope.version !== currentVersion) {
    const to = (page: string): string => pathInVersion(product, scope.version, page);
    return [
      ...(openPage.current?.items ?? []),
      category(`Sections of ${scope.version}`, [
        { label: 'Guides', path: to(product.landing) },
        { label: 'Reference', path: to(product.reference.operation) },
      ]),
    ];
  }
  const { guides = {}, reference = {} } = portal.navigation[product.id] ?? {};
  const tools = { Tools: [{ label: 'Coverage explorer', path: coveragePath }] };
  const sections = [guides, reference, product.id === portal.coverageOf ? tools : {}];
  return sections.flatMap((pages) =>
    Object.entries<NavigationPage[]>(pages).map(([label, list]) => category(label, list)),
  );
}
