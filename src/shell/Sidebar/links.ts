import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';

export interface SidebarLink {
  label: string;
  href: string;
  /** The heading that the link stands under. */
  section: string;
}

export function isSameAddress(a: string | undefined, b: string): boolean {
  return a?.replace(/\/$/, '') === b.replace(/\/$/, '');
}

export const isUnlisted = (item: PropSidebarItem): boolean =>
  item.type === 'link' && item.unlisted === true;

/** Every link of a sidebar, in reading order. */
export function sidebarLinks(items: readonly PropSidebarItem[], section = ''): SidebarLink[] {
  return items.flatMap((item) => {
    if (item.type === 'html') return [];
    const own =
      item.href && !isUnlisted(item) ? [{ label: item.label, href: item.href, section }] : [];
    return item.type === 'category'
      ? [...own, ...sidebarLinks(item.items, section || item.label)]
      : own;
  });
}
