import type { NavigationPage } from '../../core/products/navigation';
import type { SiteConfig } from '../../core/settings/siteConfig';
import { formatCode } from '../packaging/formatCode';
import { formatRoutes, listName } from '../routes/routeList';
import type { Api } from './describeApi';
import type { FirstPage } from './firstPages';

const logoFile = 'img/logo.svg';

export const siteFor = ({ brand, title, slug, hosts }: Api, contracts: string[]): SiteConfig => ({
  brand,
  logo: logoFile,
  strictContracts: false,
  products: [
    {
      id: slug,
      name: title,
      folder: 'docs',
      route: '/',
      contract: contracts.length > 1 ? contracts : contracts[0],
      accent: { light: '#4b3fd6', dark: '#a9a3ff' },
    },
  ],
  hosts,
});

/** The owner's files besides pages and contracts, by their paths. */
export async function firstSettings(
  api: Api,
  site: SiteConfig,
  pages: FirstPage[],
): Promise<Record<string, string>> {
  const under = (tab: FirstPage['tab']): NavigationPage[] =>
    pages.filter((page) => page.tab === tab).map(({ label, route }) => ({ label, path: route }));
  const navigation = {
    [api.slug]: {
      guides: { 'Get started': under('guides') },
      reference: { Reference: under('reference') },
    },
  };
  return {
    'site.config.ts': await formatCode(`import type { SiteConfig } from 'provider-docs';

/** The brand and the products. The manual's settings.md explains each setting. */
export const site: SiteConfig = ${JSON.stringify(site, null, 2)};`),
    'navigation.ts': await formatCode(`import type { Navigation } from 'provider-docs';

/** Each product's navigation. Sidebars, the phone menu and previous/next links follow from it. */
export const navigation: Navigation = ${JSON.stringify(navigation)};`),
    'redirects.ts': await formatCode(`import type { Redirects } from 'provider-docs';

/** Where published addresses have moved, as \`'/old': '/new'\`. The manual's deploying.md has the rules. */
export const redirects: Redirects = {};`),
    [listName]: formatRoutes(new Map(pages.map(({ route }) => [route, new Set()]))),
    [`static/${logoFile}`]: logo(api.brand),
  };
}

function logo(brand: string): string {
  const initial = /[\p{L}\p{N}]/u.exec(brand)?.[0].toUpperCase() ?? 'A';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#4b3fd6"/><text x="16" y="22.5" fill="#fff" font-family="system-ui, sans-serif" font-size="18" font-weight="700" text-anchor="middle">${initial}</text></svg>\n`;
}
