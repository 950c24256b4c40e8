import Link from '@docusaurus/Link';
import { DocsPreferredVersionContextProvider } from '@docusaurus/plugin-content-docs/client';
import { composeProviders, useThemeConfig, type FooterLinkItem } from '@docusaurus/theme-common';
import {
  AnnouncementBarProvider,
  NavbarProvider,
  PluginHtmlClassNameProvider,
} from '@docusaurus/theme-common/internal';
import ThemeAnnouncementBar from '@theme/AnnouncementBar';
import FooterCopyright from '@theme/Footer/Copyright';
import FooterLinks from '@theme/Footer/Links';
import NavbarItem, { type Props as NavbarItemProps } from '@theme/NavbarItem';
import type { ComponentType, ReactNode } from 'react';
import './ownerParts.css';

// What an owner's Docusaurus settings add to the shell. A site with none gets ./none instead.

export interface FooterColumn {
  title: string;
  links: ReactNode[];
}

export const Providers: ComponentType<{ children: ReactNode }> = composeProviders([
  AnnouncementBarProvider,
  DocsPreferredVersionContextProvider,
  PluginHtmlClassNameProvider,
  NavbarProvider,
]);

export const AnnouncementBar: ComponentType = ThemeAnnouncementBar;

export function NavbarItems({ mobile }: { mobile?: boolean }): ReactNode {
  const items = (useThemeConfig().navbar.items as NavbarItemProps[])
    .filter(({ type }) => type !== 'search')
    .map((item, index) => <NavbarItem key={index} {...item} mobile={mobile} />);
  if (items.length === 0) return null;
  return mobile ? (
    <ul className="menu__list">{items}</ul>
  ) : (
    <div className="owner-items">{items}</div>
  );
}

/** The owner's columns of links, which the footer draws as it does its own. */
export function useFooterColumns(): FooterColumn[] {
  const { links = [] } = useThemeConfig().footer ?? {};
  return links.flatMap((column) =>
    'items' in column
      ? {
          title: String(column.title ?? ''),
          links: (column.items as FooterLinkItem[]).map((item, index) => (
            <FooterLink key={index} {...item} />
          )),
        }
      : [],
  );
}

function FooterLink({ label, to, href, html }: FooterLinkItem): ReactNode {
  return html ? (
    <span dangerouslySetInnerHTML={{ __html: html }} />
  ) : (
    <Link to={to ?? href}>{label}</Link>
  );
}

export function FooterParts(): ReactNode {
  const { links = [], copyright } = useThemeConfig().footer ?? {};
  const isRow = links.some((link) => !('items' in link));
  if (!isRow && !copyright) return null;
  return (
    <div className="owner-footer">
      {isRow && <FooterLinks links={links} />}
      {copyright && <FooterCopyright copyright={copyright} />}
    </div>
  );
}
