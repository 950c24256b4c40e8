import { useDoc, useDocsSidebar } from '@docusaurus/plugin-content-docs/client';
import { useThemeConfig } from '@docusaurus/theme-common';
import MDXContent from '@theme/MDXContent';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { BlockFacts } from '../../blocks/createBlock';
import { EntryList } from '../../entries/EntryList';
import { Outline } from '../Outline';
import { isSameAddress, sidebarLinks, type SidebarLink } from '../Sidebar/links';
import { PageFacts, Visibility } from './PageFacts';
import { PageFrame, useIsReference, useSidebarItems } from './PageFrame';
import { Pagination } from './Pagination';
import { Title } from './Title';

/** A page or a partial has parts: see plugins/blocks/listOfParts.ts. */
interface Content extends BlockFacts {
  parts?: Content[];
}

const flatten = (content: Content = {}): Content[] => [
  content,
  ...(content.parts ?? []).flatMap(flatten),
];

/**
 * Front matter may set `layout`. "wide" gives the page the whole width and moves its outline into
 * the sidebar; "landing" is wide too, with a hero for a title and no outline.
 */
export function DocPage({ children }: { children: ReactNode }): ReactNode {
  const { metadata, frontMatter } = useDoc();
  const { layout } = frontMatter as { layout?: string };
  const items = useSidebarItems(useDocsSidebar()?.items);
  const links = sidebarLinks(items);
  const position = links.findIndex(({ href }) => isSameAddress(href, metadata.permalink));
  const blocks = flatten((children as ReactElement).type as Content);
  const entryList = blocks.find((block) => block.entryList)?.entryList;
  const outline = useOutline();

  function neighbour(key: 'previous' | 'next', step: number): SidebarLink | undefined {
    const chosen = metadata[key];
    if (frontMatter[key === 'next' ? 'pagination_next' : 'pagination_prev'] !== undefined)
      return chosen && { label: chosen.title, href: chosen.permalink, section: '' };
    const link = position < 0 ? undefined : links[position + step];
    // Docusaurus's own neighbour has the page's `pagination_label`.
    return link && chosen && isSameAddress(link.href, chosen.permalink)
      ? { ...link, label: chosen.title }
      : link;
  }

  return (
    <PageFrame
      items={items}
      href={metadata.permalink}
      isWide={Boolean(layout)}
      outline={
        layout !== 'landing' &&
        (outline || entryList) && (
          <>
            {outline}
            {entryList && <EntryList file={entryList} />}
          </>
        )
      }
      choices={blocks.flatMap(({ choices = [] }) => choices)}
      footer={
        <>
          <PageFacts />
          <Pagination previous={neighbour('previous', -1)} next={neighbour('next', 1)} />
        </>
      }
    >
      <Visibility />
      <Title
        section={links[position]?.section}
        isLanding={layout === 'landing'}
        isReference={useIsReference()}
      />
      <MDXContent>{children}</MDXContent>
    </PageFrame>
  );
}

function useOutline(): ReactNode {
  const { frontMatter, toc } = useDoc();
  const { tableOfContents } = useThemeConfig();
  const least = frontMatter.toc_min_heading_level ?? tableOfContents.minHeadingLevel;
  const most = frontMatter.toc_max_heading_level ?? tableOfContents.maxHeadingLevel;
  const shown = useMemo(
    () => toc.filter(({ level }) => level >= least && level <= most),
    [toc, least, most],
  );
  return shown.length > 0 && !frontMatter.hide_table_of_contents && <Outline toc={shown} />;
}
