import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test as base } from '@playwright/test';
import { serveSite } from '../../scripts/start/serveSite';
import { buildTimeout, builtSite } from './builds';

export { expect } from '@playwright/test';

export const test = base.extend({
  /** The default build, served as GitHub Pages would: { url, dir, close }. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      const dir = await builtSite('default');
      const running = await serveSite(dir);
      await use({ ...running, dir });
      await running.close();
    },
    { scope: 'worker', timeout: buildTimeout },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** Every uncaught error, console error and console warning of the page. */
  problems: async ({ page }, use) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => {
      if (!['error', 'warning'].includes(message.type())) return;
      problems.push(`${message.text()} (${message.location().url})`);
    });
    await use(problems);
  },
});

export async function hydrated(page) {
  await page.locator('html[data-has-hydrated="true"]').waitFor({ state: 'attached' });
}

/** Opens an address and waits until React has taken over. */
export async function visit(page, address) {
  await page.goto(address);
  await hydrated(page);
}

export function sitemapPaths(dir) {
  const sitemap = readFileSync(path.join(dir, 'sitemap.xml'), 'utf8');
  return [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);
}

export function builtHtml(dir, route) {
  return readFileSync(path.join(dir, route === '/' ? 'index.html' : `${route}.html`), 'utf8');
}
