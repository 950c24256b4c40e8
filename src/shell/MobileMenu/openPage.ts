import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';
import type { ReactNode } from 'react';

interface OpenPage {
  href: string;
  items: readonly PropSidebarItem[];
  outline: ReactNode;
}

/** The header stands outside the docs' React context, so a docs page leaves its navigation here. */
export const openPage: { current: OpenPage | undefined } = { current: undefined };
