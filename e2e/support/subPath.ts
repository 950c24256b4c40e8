import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { load } from 'cheerio';
import { buildTimeout, builtSite } from './builds';
import { builtFixture, served } from './fixtureSite';
import { builtHtml, sitemapPaths, test as base } from './test';

export const origin = 'https://owner.pages.example.com';
export const basePath = '/portal';

const address = { SITE_URL: origin, BASE_URL: 'portal' };
const underBasePath = { baseUrl: `${basePath}/` };

/** The owner's site as a project of GitHub Pages has it: under a sub-path. */
export const ownTest = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => served(await builtSite('sub-path', address), use, underBasePath),
    { scope: 'worker', timeout: buildTimeout },
  ],
});

export const test = base.extend({
  /** The fixture portal under a sub-path, with 1,000 providers. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      const env = { ...address, PROVIDERS_FILE: 'thousand-providers.json' };
      await served(await builtFixture('fixture-sub-path', env), use, underBasePath);
    },
    { scope: 'worker', timeout: buildTimeout },
  ],
  /** A served copy of that build, whose files a test may change. */
  deployed: async ({ site }, use) => {
    const dir = mkdtempSync(path.join(tmpdir(), 'deployed-'));
    cpSync(site.dir, dir, { recursive: true });
    await served(dir, use, underBasePath);
    rmSync(dir, { recursive: true, force: true });
  },
});

export const routesOf = (dir) => sitemapPaths(dir).map((address) => address.slice(basePath.length));

export const parsed = (dir, route) => load(builtHtml(dir, route));

/** The API reference with the most HTML, and the most deeply folded anchor on it. */
export function largestReference(dir) {
  const size = (route) => builtHtml(dir, route).length;
  const references = routesOf(dir).filter((route) => route.endsWith('/reference/api'));
  const route = references.reduce((a, b) => (size(b) > size(a) ? b : a));
  const $ = parsed(dir, route);
  const depth = (node) => $(node).parents('details').length;
  const anchors = $('main article [id]').toArray();
  const { id } = anchors.reduce((a, b) => (depth(b) > depth(a) ? b : a)).attribs;
  return { route, anchor: id, title: $('h1').text() };
}

/** Counts full page loads and collects the addresses that failed. */
export function watch(page) {
  const seen = { misses: [], loads: 0 };
  page.on('response', (response) => response.status() >= 400 && seen.misses.push(response.url()));
  page.on('request', (request) => request.isNavigationRequest() && seen.loads++);
  return seen;
}

/** Types into the search dialog and returns its first hit. */
export async function search(page, words) {
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Search the docs' }).fill(words);
  return page.getByRole('dialog').getByRole('option').first();
}
