import { site as fixture } from './fixture.config';
import { liveHosts } from './liveHosts';

const [shop, depot, mill] = fixture.products;
const staff = { file: 'openapi/staff.yaml', overlays: ['openapi/staff.overlay.yaml'] };

export const site = {
  ...fixture,
  products: [
    {
      ...shop,
      contract: ['openapi/shop.yaml', 'openapi/hidden-parts.yaml', staff],
      announcement: { text: 'Ovens are explained.', href: '/guides/ovens' },
    },
    {
      ...depot,
      announcement: { text: 'Returns are free.', href: 'https://www.example.com/returns' },
      splitReference: true,
      contract: { file: 'openapi/depot.yaml', overlays: ['openapi/depot.overlay.yaml'] },
    },
    { ...mill, splitReference: true },
  ],
  hosts: { sandbox: { api: liveHosts.sandbox }, production: { api: liveHosts.production } },
  wordmark: 'img/wordmark.svg',
  darkWordmark: 'img/wordmark-dark.svg',
  favicon: 'img/wordmark-dark.svg',
  fonts: { text: 'fonts/jetbrains-mono.woff2' },
  liveRequests: true,
  repository: 'https://git.example.com/bakery/docs',
  docusaurus: {
    i18n: { defaultLocale: 'en', locales: ['en', 'fr'] },
    blog: { onInlineAuthors: 'ignore', onUntruncatedBlogPosts: 'ignore' },
    docs: { showLastUpdateTime: true, showLastUpdateAuthor: true },
    theme: { customCss: './bakery.css' },
    headTags: [{ tagName: 'meta', attributes: { name: 'oven', content: 'wood' } }],
    markdown: { mermaid: true, emoji: true },
    themes: ['@docusaurus/theme-mermaid'],
    themeConfig: {
      announcementBar: { id: 'ovens', content: 'The ovens are new.' },
      metadata: [{ name: 'yeast', content: 'wild' }],
      tableOfContents: { maxHeadingLevel: 4 },
      navbar: {
        hideOnScroll: true,
        items: [
          { to: '/blog', label: 'News' },
          {
            label: 'More',
            items: [
              { to: '/about', label: 'About' },
              { type: 'doc', docId: 'guides/plain', label: 'Plain' },
            ],
          },
          { type: 'html', value: '<b>Fresh</b>' },
          { type: 'localeDropdown' },
        ],
      },
      footer: {
        copyright: '© The bakery',
        links: [
          {
            title: 'Elsewhere',
            items: [{ label: 'Recipes', href: 'https://www.example.com/recipes' }],
          },
        ],
      },
    },
  },
};
