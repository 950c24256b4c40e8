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

const heading = (page) => page.locator('h1');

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
