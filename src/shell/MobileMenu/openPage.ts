import type { TOCItem } from '@docusaurus/mdx-loader';
import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';

interface OpenPage {
  href: string;
  items: readonly PropSidebarItem[];
  toc: readonly TOCItem[];
}

/** The header stands outside the docs' React context, so a docs page leaves its navigation here. */
export const openPage: { current: OpenPage | undefined } = { current: undefined };
