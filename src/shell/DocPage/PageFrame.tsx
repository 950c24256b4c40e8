import Translate, { translate } from '@docusaurus/Translate';
import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';
import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import type { SampleChoice } from '../../../core/preferences/sampleChoices';
import { isReferencePath } from '../../../core/products/scope';
import { PageFeedback } from '../../analytics/PageFeedback';
import { usePageScope, useReaderScope, useSitePath } from '../../products/usePageScope';
import { portal, productOrFirst } from '../../settings/portal';
import { VersionBanner } from '../../versions/VersionBanner';
import { openPage } from '../MobileMenu/openPage';
import { keepInView } from '../Outline/followReading';
import { SidebarList } from '../Sidebar';
import { sectionsIn, sharedSection, useNavigationItems } from '../Sidebar/useNavigationItems';
import { SampleBar } from './SampleBar';
import styles from './styles.module.css';

export const useIsReference = (): boolean =>
  isReferencePath(portal.products, useSitePath()) || portal.isPreview;

/** The page's own sidebar. A page that has none gets its product's, and so does a visitor. */
export function useSidebarItems(own?: readonly PropSidebarItem[]): readonly PropSidebarItem[] {
  const [owner, { product: reader, version }] = [usePageScope().product, useReaderScope()];
  const toItems = useNavigationItems();
  const tab = useIsReference() ? 'reference' : 'guides';
  if (!owner || !reader || (own && owner === reader)) return own ?? [];
  const shared =
    owner === reader ? {} : sharedSection(productOrFirst(reader), productOrFirst(owner));
  const sections = sectionsIn(productOrFirst(reader), version, portal.navigation[reader]?.[tab]);
  return toItems({ ...sections, ...shared });
}

interface Props {
  items: readonly PropSidebarItem[];
  /** The sidebar's link that stands for this page. */
  href: string;
  outline: ReactNode;
  /** A wide page has its outline in the sidebar. */
  isWide: boolean;
  choices: SampleChoice[];
  footer: ReactNode;
  children: ReactNode;
}

export function PageFrame({
  items,
  href,
  outline,
  isWide,
  choices,
  footer,
  children,
}: Props): ReactNode {
  const { product } = useReaderScope();
  const sidebar = useRef<HTMLElement>(null);
  useEffect(() => {
    // The row of an entry's page comes after the link to its reference.
    const current = [...(sidebar.current?.querySelectorAll('[aria-current]') ?? [])].at(-1);
    if (current) keepInView(current);
  }, [href, product]);
  useEffect(() => {
    openPage.current = { items, outline, href };
    return () => void (openPage.current = undefined);
  }, [items, outline, href]);

  return (
    <div
      className={styles.page}
      data-accent={product ?? undefined}
      data-reference={useIsReference() || undefined}
    >
      <nav
        ref={sidebar}
        className={styles.sidebar}
        aria-label={translate({ message: 'Pages' })}
        data-chrome=""
        data-sticky=""
      >
        <SidebarList items={items} currentHref={href} outline={isWide && outline} />
      </nav>
      <main className={styles.main}>
        <div className={clsx(styles.columns, !isWide && styles.withOutline)}>
          <div className={styles.content}>
            <SampleBar choices={choices} />
            <article className="markdown">{children}</article>
            {!portal.isPreview && <PageFeedback />}
            {footer}
            {!portal.isPreview && <VersionBanner />}
          </div>
          {!isWide && outline && (
            <nav
              className={styles.outline}
              aria-label={translate({ message: 'On this page' })}
              data-chrome=""
              data-sticky=""
            >
              <p>
                <Translate>On this page</Translate>
              </p>
              {outline}
            </nav>
          )}
        </div>
      </main>
    </div>
  );
}
