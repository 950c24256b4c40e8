import { expect, test, visit } from '../support/fixtureSite';
import { indexedPage, searchOf, serveIndex } from './dialog';

const script = '**/assets/js/search.*';
const pages = [indexedPage('/coverage-explorer', 'Rye', { 'Bake a loaf': 'Heat the oven.' })];
let loads;

test.beforeEach(async ({ page }) => {
  await serveIndex(page, pages, 'newer');
  await visit(page, '/');
  loads = 0;
  page.on('domcontentloaded', () => loads++);
});

async function type(page, query) {
  await page.keyboard.press('ControlOrMeta+k');
  await searchOf(page).input.fill(query);
}

test('a tab whose search script is gone reloads once and finishes the search', async ({ page }) => {
  const { input, options } = searchOf(page);
  await page.route(script, (route) => (loads ? route.continue() : route.fulfill({ status: 404 })));
  await type(page, 'loaf');
  await expect(options).toHaveCount(1);
  await expect(input).toHaveValue('loaf');
  expect(loads).toBe(1);
});

test('a script that stays missing ends in the error, not in a loop', async ({ page }) => {
  const { input, error } = searchOf(page);
  await page.route(script, (route) => route.fulfill({ status: 404 }));
  await type(page, 'loaf');
  await expect(error).toBeVisible();
  await input.fill('bake');
  await expect(error).toBeVisible();
  expect(loads).toBe(1);
});

test('without a connection the page stays, and search works once it is back', async ({
  page,
  context,
}) => {
  const { input, options, error } = searchOf(page);
  await context.setOffline(true);
  await type(page, 'loaf');
  await expect(error).toBeVisible();
  await context.setOffline(false);
  await input.fill('bake');
  await expect(options).toHaveCount(1);
  expect(loads).toBe(0);
});

test("a hit from a newer build loads its page afresh, past the tab's old router", async ({
  page,
}) => {
  const { options, find } = searchOf(page);
  await find('loaf');
  await options.first().click();
  await expect(page).toHaveURL('/coverage-explorer#part-0');
  await expect.poll(() => loads).toBe(1);
});
