import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';
import { useLocation } from '@docusaurus/router';
import { useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { reflectPreferences } from '../../../core/preferences/beforePaint';
import { getPreference } from '../../preferences/store';
import { portal, productOrFirst } from '../../settings/portal';
import { currentVersion, pathInVersion } from '../../../core/products/scope';
import { referenceStart } from '../../products/pages';
import { usePageScope, useReaderScope } from '../../products/usePageScope';
import { useScrollLock } from '../../scrolling/useScrollLock';
import { keepInView } from '../Outline/followReading';
import { SidebarList } from '../Sidebar';
import { sharedSection, useNavigationItems } from '../Sidebar/useNavigationItems';
import { NavbarItems } from '../OwnerParts';
import { openPage } from './openPage';
import styles from './styles.module.css';

export function MobileMenu({ onClose }: { onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { pathname } = useLocation();
  const scope = useReaderScope();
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
      aria-label={translate({ message: 'Sidebar' })}
      onClose={onClose}
      onClick={closeOnLinkOrBackdrop}
    >
      <div className={styles.top}>
        <strong>{product.name}</strong>
        <button
          type="button"
          className="action action-icon"
          aria-label={translate({ message: 'Close sidebar' })}
          onClick={() => dialog.current?.close()}
        >
          <Icon name="close" />
        </button>
      </div>
      <nav className={styles.pages} aria-label={`${product.name} pages`}>
        <SidebarList items={items} currentHref={page?.href ?? pathname} outline={page?.outline} />
        <NavbarItems mobile />
      </nav>
      {portal.links.sourceCode && (
        <div className={styles.bottom}>
          <Link href={portal.links.sourceCode}>
            <Translate>Source code</Translate>
          </Link>
        </div>
      )}
    </dialog>
  );
}

/** Phones have no tabs, so the menu joins a product's guides and reference. */
function useMenuItems(): PropSidebarItem[] {
  const toItems = useNavigationItems();
  const [scope, owner] = [useReaderScope(), usePageScope().product];
  const product = productOrFirst(scope.product ?? getPreference('product'));
  if (scope.version !== currentVersion) {
    const landing = pathInVersion(product, scope.version, product.landing);
    const reference = referenceStart(product, scope.version);
    const sections = [
      { label: translate({ message: 'Guides' }), path: landing },
      ...(reference ? [{ label: translate({ message: 'Reference' }), path: reference }] : []),
    ];
    return [
      ...(openPage.current?.items ?? []),
      ...toItems({
        [translate({ message: 'Sections of {version}' }, { version: scope.version })]: sections,
      }),
    ];
  }
  const tabs = Object.values(portal.navigation[product.id] ?? {});
  const tools = portal.explorers
    .filter((explorer) => explorer.product === product.id)
    .map(({ path }) => ({
      Coverage: [{ label: translate({ message: 'Coverage explorer' }), path }],
    }));
  const shared = owner && owner !== product.id ? sharedSection(product, productOrFirst(owner)) : {};
  return [...tabs, shared, ...tools].flatMap(toItems);
}
