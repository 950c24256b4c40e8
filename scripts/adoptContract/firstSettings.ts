import { stringify } from 'yaml';
import type { NavigationPage } from '../../core/products/navigation';
import type { SiteConfig } from '../../core/settings/siteConfig';
import { formatRoutes, listName } from '../routes/routeList';
import type { Api } from './describeApi';
import type { FirstPage } from './firstPages';

const logoFile = 'img/logo.svg';

export const siteFor = ({ brand, title, slug, hosts }: Api, contract: string): SiteConfig => ({
  brand,
  logo: logoFile,
  strictContracts: false,
  products: [
    {
      id: slug,
      name: title,
      folder: 'docs',
      route: '/',
      contract,
      accent: { light: '#4b3fd6', dark: '#a9a3ff' },
    },
  ],
  hosts,
});

/** The owner's files besides pages and contracts, by their paths. */
export function firstSettings(
  api: Api,
  site: SiteConfig,
  pages: FirstPage[],
): Record<string, string> {
  const under = (tab: FirstPage['tab']): NavigationPage[] =>
    pages.filter((page) => page.tab === tab).map(({ label, route }) => ({ label, path: route }));
  const navigation = {
    [api.slug]: {
      guides: { 'Get started': under('guides') },
      reference: { Reference: under('reference') },
    },
  };
  return {
    'site.config.ts': `import type { SiteConfig } from './core/settings/siteConfig';

/** The brand and the products. manual/settings.md explains each setting. */
export const site: SiteConfig = ${JSON.stringify(site, null, 2)};`,
    'navigation.ts': `import type { Navigation } from './core/products/navigation';

/** Each product's navigation. Sidebars, the phone menu and previous/next links follow from it. */
export const navigation: Navigation = ${JSON.stringify(navigation)};`,
    'redirects.ts': `import type { Redirects } from './core/redirects/movedAnchor';

/** Where published addresses have moved, as \`'/old': '/new'\`. manual/deploying.md has the rules. */
export const redirects: Redirects = {};`,
    'redocly.yaml': `# No rule is on, so \`npm test\` takes the contract as it is. For Redocly's style checks, add
# \`extends: [recommended]\`.
${stringify({ apis: { [api.slug]: { root: site.products[0]?.contract } }, rules: { struct: 'warn' } })}`,
    [listName]: formatRoutes(new Map(pages.map(({ route }) => [route, new Set()]))),
    [`static/${logoFile}`]: logo(api.brand),
    'README.md': readme,
  };
}

function logo(brand: string): string {
  const initial = /[\p{L}\p{N}]/u.exec(brand)?.[0].toUpperCase() ?? 'A';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#4b3fd6"/><text x="16" y="22.5" fill="#fff" font-family="system-ui, sans-serif" font-size="18" font-weight="700" text-anchor="middle">${initial}</text></svg>\n`;
}

const readme = `# Developer docs

This portal is built from the contract in \`openapi/\`. It needs Node.js 20.19 or later.

\`\`\`sh
npm start     # installs, builds and serves http://localhost:3000
npm run dev   # the same, with hot reload
npm test      # runs every check
\`\`\`

| To | Edit | Read |
| --- | --- | --- |
| Change the name, logo or colours | \`site.config.ts\`, \`static/\` | [Settings](manual/settings.md) |
| Change the API | \`openapi/\` | [Contracts](manual/contracts.md) |
| Add a page | \`docs/\`, \`navigation.ts\` | [Writing pages](manual/writing-pages.md) |
| Publish the site | | [Deploying](manual/deploying.md) |
| Take a later release of the portal | | [Adopting](manual/adopting.md) |
`;
