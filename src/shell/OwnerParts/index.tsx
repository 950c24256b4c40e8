import { DocsPreferredVersionContextProvider } from '@docusaurus/plugin-content-docs/client';
import { composeProviders, useThemeConfig } from '@docusaurus/theme-common';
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

export function FooterParts(): ReactNode {
  const { links = [], copyright } = useThemeConfig().footer ?? {};
  if (links.length === 0 && !copyright) return null;
  return (
    <div className="owner-footer">
      {links.length > 0 && <FooterLinks links={links} />}
      {copyright && <FooterCopyright copyright={copyright} />}
    </div>
  );
}
