import { readIndexedPages } from '../../core/search/files/indexFiles';
import { expect, test, visit } from '../support/fixtureSite';
import { expectLanded, searchOf } from './dialog';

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
      pages.find((one) => one.path === href.replace(/(\/object__|#).*/, '')),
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

test('coverage is found from the home page and from shop', async ({ page }) => {
  const { find, hrefs } = searchOf(page);
  for (const path of ['/', '/shop']) {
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
