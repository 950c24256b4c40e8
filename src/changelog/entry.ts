import type { PropBlogPostMetadata } from '@docusaurus/plugin-content-blog';
import type { ComponentType } from 'react';

/** An entry's MDX, as the blog plugin gives it to a route. */
export type EntryContent = ComponentType<{ components: object }> & {
  metadata: PropBlogPostMetadata;
};

export const dayOf = ({ metadata }: EntryContent): string => metadata.date.slice(0, 10);
