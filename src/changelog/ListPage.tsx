import Link from '@docusaurus/Link';
import type { BlogPaginatedMetadata } from '@docusaurus/plugin-content-blog';
import Translate, { translate } from '@docusaurus/Translate';
import MDXContent from '@theme/MDXContent';
import type { ComponentProps, ReactNode } from 'react';
import { Day } from '../coverage/Results/Day';
import { Pagination } from '../shell/DocPage/Pagination';
import type { SidebarLink } from '../shell/Sidebar/links';
import { dayOf, type EntryContent } from './entry';
import { EntryLink } from './EntryLink';
import { Frame } from './Frame';
import styles from './styles.module.css';

interface Props {
  metadata: BlogPaginatedMetadata;
  items: { content: EntryContent }[];
}

/** An entry's headings stand under its title here, and several entries have the same ones. */
const components = {
  a: EntryLink,
  ...Object.fromEntries(
    (['h3', 'h4', 'h5', 'h6'] as const).map((Lower, index) => [
      `h${index + 2}`,
      ({ children }: ComponentProps<'h2'>) => <Lower>{children}</Lower>,
    ]),
  ),
};

const linkTo = (href: string | undefined, label: string): SidebarLink | undefined =>
  href ? { href, label, section: '' } : undefined;

export default function ListPage({ metadata, items }: Props): ReactNode {
  const { blogTitle, blogDescription, page, previousPage, nextPage } = metadata;
  const numbered = translate({ message: '{blogTitle}, page {page}' }, { blogTitle, page });
  return (
    <Frame
      title={blogTitle}
      pageTitle={page > 1 ? numbered : blogTitle}
      description={blogDescription}
      footer={
        <Pagination
          previous={linkTo(previousPage, translate({ message: 'Newer entries' }))}
          next={linkTo(nextPage, translate({ message: 'Older entries' }))}
        />
      }
    >
      {items.map(({ content: Content }) => {
        const { title, description, permalink, hasTruncateMarker } = Content.metadata;
        return (
          // Search finds an entry on its own page.
          <section key={permalink} className={styles.entry} data-search="off">
            <p className={styles.day}>
              <Day date={dayOf(Content)} />
            </p>
            <div>
              <h2>
                <Link to={permalink}>{title}</Link>
              </h2>
              {Content.metadata.frontMatter.description && <p>{description}</p>}
              <MDXContent>
                <Content components={components} />
              </MDXContent>
              {hasTruncateMarker && (
                <p>
                  <Link to={permalink}>
                    <Translate>Read the whole entry</Translate>
                  </Link>
                </p>
              )}
            </div>
          </section>
        );
      })}
    </Frame>
  );
}
