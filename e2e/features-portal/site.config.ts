import { site as fixture } from './fixture.config';
import { liveHosts } from './liveHosts';

const [shop, depot, mill] = fixture.products;

export const site = {
  ...fixture,
  products: [shop, { ...depot, splitReference: true }, mill],
  hosts: { sandbox: { api: liveHosts.sandbox }, production: { api: liveHosts.production } },
  liveRequests: true,
  repository: 'https://git.example.com/bakery/docs',
  docusaurus: {
    i18n: { defaultLocale: 'en', locales: ['en', 'fr'] },
    blog: { onInlineAuthors: 'ignore', onUntruncatedBlogPosts: 'ignore' },
    docs: { showLastUpdateTime: true, showLastUpdateAuthor: true },
    markdown: { mermaid: true },
    themes: ['@docusaurus/theme-mermaid'],
    themeConfig: {
      announcementBar: { id: 'ovens', content: 'The ovens are new.' },
      navbar: {
        hideOnScroll: true,
        items: [{ to: '/blog', label: 'News' }, { type: 'localeDropdown' }],
      },
      footer: {
        copyright: '© The bakery',
        links: [{ label: 'Recipes', href: 'https://www.example.com/recipes' }],
      },
    },
  },
};
