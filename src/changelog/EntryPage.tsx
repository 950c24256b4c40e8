import Link from '@docusaurus/Link';
import Translate from '@docusaurus/Translate';
import { blogPostContainerID } from '@docusaurus/utils-common';
import MDXContent from '@theme/MDXContent';
import type { ReactNode } from 'react';
import { changelogPath } from '../../core/changelog/addresses';
import { Day } from '../coverage/Results/Day';
import { Pagination } from '../shell/DocPage/Pagination';
import type { SidebarLink } from '../shell/Sidebar/links';
import { dayOf, type EntryContent } from './entry';
import { EntryLink } from './EntryLink';
import { Frame } from './Frame';

const linkTo = (item?: { title: string; permalink: string }): SidebarLink | undefined =>
  item && { label: item.title, href: item.permalink, section: '' };

export default function EntryPage({ content: Content }: { content: EntryContent }): ReactNode {
  const { title, description, prevItem, nextItem } = Content.metadata;
  return (
    <Frame
      title={title}
      pageTitle={`${title}, ${dayOf(Content)}`}
      description={description}
      eyebrow={
        <Link to={changelogPath}>
          <Translate>Changelog</Translate>
        </Link>
      }
      footer={<Pagination previous={linkTo(prevItem)} next={linkTo(nextItem)} />}
    >
      <p>
        <Day date={dayOf(Content)} />
      </p>
      {/* The feeds take what stands in this element. */}
      <div id={blogPostContainerID}>
        <MDXContent>
          <Content components={{ a: EntryLink }} />
        </MDXContent>
      </div>
    </Frame>
  );
}
