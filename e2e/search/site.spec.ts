import { gzipSync } from 'node:zlib';
import { load } from 'cheerio';
import { indexBudget, readIndexedPages, readIndexFiles } from '../../core/search/files/indexFiles';
import { builtHtml, expect, sitemapPaths, test, visit } from '../support/test';
import { expectLanded, searchOf } from './dialog';

const anchorsOf = ({ records, places }) =>
  records.flatMap((record) => record.places.map((place) => places[place].prefix + record.anchor));

test('no index is over its budget', ({ site }) => {
  for (const [scope, json] of readIndexFiles(site.dir)) {
    expect(gzipSync(json).length, scope).toBeLessThanOrEqual(indexBudget);
  }
});

test('every page is indexed, every field and heading has a record, and every anchor exists', ({
  site,
}) => {
  const { pages } = readIndexedPages(site.dir);
  expect(pages.map(({ path }) => path)).toEqual(expect.arrayContaining(sitemapPaths(site.dir)));
  for (const page of pages) {
    // The standard parser, which the build's faster one must agree with.
    const $ = load(builtHtml(site.dir, page.path));
    const idsOf = (selector) =>
      $(selector)
        .toArray()
        .map(({ attribs }) => attribs.id);
    const [ids, anchors] = [new Set(idsOf('[id]')), new Set(anchorsOf(page))];
    expect([...anchors].filter((anchor) => anchor && !ids.has(anchor))).toEqual([]);
    const wanted = idsOf(
      'main article :is(li.field, h2, h3)[id]:not([data-chrome] *, [data-search=off] *)',
    );
    expect(wanted.filter((id) => !anchors.has(id))).toEqual([]);
  }
});

test('the scope follows product and version without a reload', async ({ page, site }) => {
  const { dialog, find, hrefs } = searchOf(page);
  const { pages } = readIndexedPages(site.dir);
  const scopes = new Map(
    pages.filter(({ product }) => product).map((one) => [one.product + one.version, one]),
  );
  await visit(page, '/');
  await page.evaluate(() => (window.isFirstLoad = true));
  for (const { path, title, product, version } of scopes.values()) {
    await page.evaluate((address) => {
      history.pushState({ key: address }, '', address);
      dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
    }, path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await find(title);
    const found = (await hrefs()).map((href) =>
      pages.find((one) => one.path === href.split('#')[0]),
    );
    expect(found.map((one) => one.path)).toContain(path);
    expect(
      found.filter((one) => one.product && (one.product !== product || one.version !== version)),
    ).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  }
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
});

test('coverage is found from the home page and from userlink', async ({ page }) => {
  const { find, hrefs } = searchOf(page);
  for (const path of ['/', '/userlink']) {
    await visit(page, path);
    await find('coverage explorer');
    expect(await hrefs()).toContain('/coverage-explorer');
  }
});

test('a hit on another page opens the folds around its field, without a reload', async ({
  page,
  site,
  problems,
}) => {
  const fields = readIndexedPages(site.dir)
    .pages.filter(({ version }) => version === 'current')
    .flatMap(({ records }) => records.filter(({ kind }) => kind === 'field'));
  const depth = ({ title }) => title.split('.').length;
  const deepest = fields.reduce((best, field) => (depth(field) > depth(best) ? field : best));
  const { find, hrefs } = searchOf(page);
  await visit(page, '/');
  await page.evaluate(() => (window.isFirstLoad = true));
  await find(deepest.title);
  const anchor = (await hrefs())[0].split('#')[1];
  expect(anchor).toContain(deepest.anchor);
  await page.keyboard.press('Enter');
  await expectLanded(page, anchor);
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  expect(problems).toEqual([]);
});
