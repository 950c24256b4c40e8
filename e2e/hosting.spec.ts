import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readAddress } from '../core/settings/readAddress';
import {
  basePath,
  largestReference,
  origin,
  parsed,
  routesOf,
  search,
  test,
  watch,
} from './support/subPath';
import { expect, hydrated, visit } from './support/test';

const publicUrl = origin + basePath;
const heading = (page) => page.locator('h1');
const fileOf = (dir, address) =>
  path.join(dir, new URL(address, origin).pathname.slice(basePath.length));

test('BASE_URL means the same with and without slashes', () => {
  for (const BASE_URL of ['portal', '/portal', 'portal/', '/portal/']) {
    expect(readAddress({ SITE_URL: `${origin}/`, BASE_URL })).toEqual({
      url: origin,
      baseUrl: '/portal/',
    });
  }
  expect(readAddress({ SITE_URL: publicUrl, BASE_URL: '' }).baseUrl).toBe('/portal/');
  expect(readAddress({ SITE_URL: origin, BASE_URL: '' }).baseUrl).toBe('/');
});

test('the sitemap, canonical links and social cards name the public address', ({ site }) => {
  const sitemap = readFileSync(path.join(site.dir, 'sitemap.xml'), 'utf8');
  expect(routesOf(site.dir)).toContain('/');
  for (const route of routesOf(site.dir)) {
    const $ = parsed(site.dir, route);
    const meta = (name) => $(`meta[property="${name}"], meta[name="${name}"]`).attr('content');
    expect(sitemap).toContain(`<loc>${publicUrl}${route}</loc>`);
    expect($('link[rel=canonical]').attr('href')).toBe(publicUrl + route);
    expect(meta('og:url')).toBe(publicUrl + route);
    expect(meta('og:title'), route).toBe($('head title').text());
    expect(meta('og:description'), route).toBeTruthy();
    expect(meta('twitter:card')).toBe('summary_large_image');
    expect(meta('twitter:image')).toBe(meta('og:image'));
    expect(meta('og:image')).toContain(`${publicUrl}/`);
    expect(existsSync(fileOf(site.dir, meta('og:image'))), meta('og:image')).toBe(true);
  }
});

test('every link and asset of every page and Markdown copy is a file under the sub-path', ({
  site,
}) => {
  const addresses = new Set();
  for (const route of routesOf(site.dir)) {
    const $ = parsed(site.dir, route);
    for (const { attribs } of $('[href], [src]')) {
      addresses.add(new URL(attribs.href ?? attribs.src, publicUrl + route).href);
    }
  }
  const texts = readdirSync(site.dir, { recursive: true }).filter((file) =>
    /\.md$|^llms/.test(file),
  );
  for (const file of texts) {
    const links = readFileSync(path.join(site.dir, file), 'utf8').matchAll(/\]\((http[^)]+)\)/g);
    for (const [, address] of links) addresses.add(address);
  }
  const own = [...addresses].filter((address) => address.startsWith(origin));
  const isServed = (address) =>
    address.startsWith(`${publicUrl}/`) &&
    ['', '.html'].some((ending) => existsSync(decodeURI(fileOf(site.dir, address)) + ending));
  expect(own).toContain(`${publicUrl}/index.md`);
  expect(own.filter((address) => !isServed(address))).toEqual([]);
});

test('the home page loads its fonts and assets, with or without a final slash', async ({
  page,
  site,
  problems,
}) => {
  const seen = watch(page);
  await visit(page, site.url);
  await expect(page).toHaveURL(`${site.url}/`);
  const loadFonts = () =>
    Promise.all([...document.fonts].map(async (font) => (await font.load()).status));
  expect(new Set(await page.evaluate(loadFonts))).toEqual(new Set(['loaded']));
  expect([...seen.misses, ...problems]).toEqual([]);
});

test('the icon is a fixed tag, which hydration cannot take away', async ({ request, site }) => {
  const icon = parsed(site.dir, '/')('link[rel=icon]');
  expect([icon.length, icon.attr('data-rh')]).toEqual([1, undefined]);
  expect((await request.get(icon.attr('href'))).status()).toBe(200);
});

test('a deep link to a folded field holds through a reload', async ({ page, site, problems }) => {
  const { route, anchor } = largestReference(site.dir);
  await visit(page, `${site.url}${route}#${anchor}`);
  await expect(page.locator(`[id="${anchor}"]`)).toBeInViewport();
  await page.reload();
  await hydrated(page);
  await expect(page.locator(`[id="${anchor}"]`)).toBeInViewport();
  expect(problems).toEqual([]);
});

test('a page with sub-pages opens with and without a final slash, and leads on', async ({
  page,
  site,
}) => {
  const routes = routesOf(site.dir);
  const childOf = (route) => routes.find((other) => other.startsWith(`${route}/`));
  const parents = routes.filter(childOf);
  expect(parents).not.toEqual([]);
  for (const route of parents) {
    for (const slash of ['', '/']) {
      await page.goto(`${site.url}${route}${slash}?from=mail#content`, { waitUntil: 'commit' });
      await expect(heading(page)).toHaveText(parsed(site.dir, route)('h1').text());
      await expect(page).toHaveURL(`${site.url}${route}?from=mail#content`);
      await hydrated(page);
    }
    const link = page
      .locator(`a[href^="${basePath}${route}/"]:not([href*="#"], [href*="?"]):visible`)
      .first();
    const child = (await link.getAttribute('href')).slice(basePath.length);
    await link.click();
    await expect(heading(page)).toHaveText(parsed(site.dir, child)('h1').text());
  }
});

test('an unknown address gets the 404 page, whose links work', async ({ page, site }) => {
  const seen = watch(page);
  const address = `${site.url}/no/such/page`;
  await visit(page, address);
  await expect(heading(page)).toHaveText('Page not found');
  await expect(page.locator('link[type="text/markdown"]')).toHaveCount(0);
  await page.locator('main').getByRole('link', { name: 'Home' }).click();
  await expect(heading(page)).toHaveText(parsed(site.dir, '/')('h1').text());
  expect(seen.misses).toEqual([address]);
});

test('a folder that is no page ends on the 404 page, not in a loop of redirects', async ({
  page,
  site,
}) => {
  const seen = watch(page);
  await page.goto(`${site.url}/openapi`, { waitUntil: 'commit' });
  await expect(heading(page)).toHaveText('Page not found');
  await hydrated(page);
  expect(seen.loads).toBeLessThanOrEqual(4);
});

test('the coverage explorer keeps its view through a reload', async ({ page, site, problems }) => {
  await visit(page, `${site.url}/coverage-explorer`);
  await page.getByRole('link', { name: /^Taxes/ }).click();
  await expect(page).toHaveURL(`${site.url}/coverage-explorer/detail?category=taxes`);
  await page.reload();
  await expect(page.getByRole('button', { name: 'Taxes', pressed: true })).toBeVisible();
  expect(problems).toEqual([]);
});

test('a search hit and Copy as Markdown work', async ({ page, context, site, problems }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const seen = watch(page);
  await visit(page, `${site.url}/`);
  await (await search(page, largestReference(site.dir).title)).click();
  await expect(page).toHaveURL(new RegExp(`^${site.url}/\\w`));
  await page.getByRole('button', { name: 'Copy as Markdown' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  const source = `Source: ${origin}${new URL(page.url()).pathname}\n`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(source);
  expect([...seen.misses, ...problems]).toEqual([]);
});
