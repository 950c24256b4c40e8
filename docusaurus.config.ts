import type { Config, PluginConfig } from '@docusaurus/types';
import { withBlocks } from './plugins/blocks';
import { readRedirects } from './core/redirects/readRedirects';
import { searchConfig } from './plugins/search/searchConfig';
import { baseConfig } from './plugins/preset/baseConfig';
import { redirects } from './redirects';
import { products, type ProductId } from './core/products/products';

function docsInstance(product: ProductId, sidebarPath: string, label: string): PluginConfig {
  const { id, folder, route } = products[product].docs;
  return [
    '@docusaurus/plugin-content-docs',
    {
      id,
      path: folder,
      routeBasePath: route || '/',
      sidebarPath,
      ...withBlocks,
      lastVersion: 'current',
      versions: { current: { label } },
    },
  ];
}

export default function createConfig(): Config {
  const base = baseConfig();
  const search = searchConfig(process.env);
  return {
    ...base,
    themes: [...(base.themes ?? []), ...(search.themes ?? [])],
    themeConfig: { ...base.themeConfig, ...search.themeConfig },
    plugins: [
      docsInstance('user-link', './sidebars.ts', 'Current'),
      docsInstance('pay-link', './sidebarsPaylink.ts', 'v2'),
      ['@docusaurus/plugin-content-pages', withBlocks],
      ['@docusaurus/plugin-sitemap', { ignorePatterns: ['**/search'] }],
      ['@docusaurus/plugin-client-redirects', { redirects: readRedirects(redirects).pages }],
      './plugins/contracts/index.ts',
      './plugins/coverage/index.ts',
      './plugins/search/index.ts',
      './plugins/analytics/index.ts',
      './plugins/markdown/index.ts',
      './plugins/redirects/index.ts',
    ],
  };
}
