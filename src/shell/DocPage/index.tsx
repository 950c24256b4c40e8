import { useDoc, useDocsSidebar } from '@docusaurus/plugin-content-docs/client';
import MDXContent from '@theme/MDXContent';
import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { PageFeedback } from '../../analytics/PageFeedback';
import { isReferencePath } from '../../../core/products/scope';
import { usePageScope, useSitePath } from '../../products/usePageScope';
import { VersionBanner } from '../../versions/VersionBanner';
import { openPage } from '../MobileMenu/openPage';
import { Outline } from '../Outline';
import { keepInView } from '../Outline/followReading';
import { SidebarList } from '../Sidebar';
import { isSameAddress, sidebarLinks } from '../Sidebar/links';
import { portal } from '../../settings/portal';
import { Pagination } from './Pagination';
import { SampleBar } from './SampleBar';
import styles from './styles.module.css';
import { Title } from './Title';

/**
 * Front matter may set `layout`. "wide" gives the page the whole width and moves its outline into
 * the sidebar; "landing" is wide too, with a hero for a title and no outline.
 */
export function DocPage({ children }: { children: ReactNode }): ReactNode {
  const { metadata, frontMatter, toc } = useDoc();
  const { layout } = frontMatter as { layout?: string };
  const items = useDocsSidebar()?.items;
  const { product } = usePageScope();
  const { isPreview } = portal;
  const isReference = isReferencePath(portal.products, useSitePath()) || isPreview;
  const links = sidebarLinks(items ?? []);
  const position = links.findIndex(({ href }) => isSameAddress(href, metadata.permalink));
  const sidebar = useRef<HTMLElement>(null);

  useEffect(() => {
    const current = sidebar.current?.querySelector('[aria-current=page]');
    if (current) keepInView(current);
    openPage.current = {
      items: items ?? [],
      toc: layout === 'landing' ? [] : toc,
      href: metadata.permalink,
    };
    return () => void (openPage.current = undefined);
  }, [items, toc, layout, metadata.permalink]);

  return (
    <div
      className={styles.page}
      data-accent={product ?? undefined}
      data-reference={isReference || undefined}
    >
      <nav ref={sidebar} className={styles.sidebar} aria-label="Pages" data-chrome="">
        <SidebarList
          items={items ?? []}
          currentHref={metadata.permalink}
          outline={layout === 'wide' && <Outline toc={toc} />}
        />
      </nav>
      <main className={styles.main}>
        <div className={clsx(styles.columns, !layout && styles.withOutline)}>
          <div className={styles.content}>
            <SampleBar page={children} />
            {!isPreview && <VersionBanner />}
            <article className="markdown">
              <Title
                section={links[position]?.section}
                isLanding={layout === 'landing'}
                isReference={isReference}
              />
              <MDXContent>{children}</MDXContent>
            </article>
            {!isPreview && <PageFeedback />}
            {position >= 0 && (
              <Pagination previous={links[position - 1]} next={links[position + 1]} />
            )}
          </div>
          {!layout && toc.length > 0 && (
            <nav className={styles.outline} aria-label="On this page" data-chrome="">
              <p>On this page</p>
              <Outline toc={toc} />
            </nav>
          )}
        </div>
      </main>
    </div>
  );
}
