import { violations } from '../support/axe';
import { expect, test, visit } from '../support/fixtureSite';
import { searchOf, serveIndex } from './dialog';

test.beforeEach(({ page }) => serveIndex(page));

test('loads nothing before first use, loses no key meanwhile, and asks no other origin', async ({
  page,
  site,
  problems,
}) => {
  const { input, options } = searchOf(page);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/js/search.*', (route) => held.then(() => route.continue()));
  await visit(page, '/');
  await page.waitForLoadState('networkidle');
  expect(asked.filter((url) => /search[.-]/.test(url))).toEqual([]);
  for (const script of asked.filter((url) => url.endsWith('.js'))) {
    expect(await (await fetch(script)).text()).not.toMatch(/MiniSearch|x-typesense-api-key/);
  }

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('bake a loaf');
  await expect(input).toHaveValue('bake a loaf');
  release();
  await expect(options.first()).toContainText('Bake a loaf');
  expect(asked.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(problems).toEqual([]);
});

test('a result opens in a new tab like any link', async ({ page, context }) => {
  const { dialog, options, find } = searchOf(page);
  await visit(page, '/');
  await find('slice');
  const opened = context.waitForEvent('page');
  await options.first().click({ modifiers: ['ControlOrMeta'] });
  await expect(await opened).toHaveURL(/coverage-explorer#part-1$/);
  await expect(dialog).toBeVisible();
});

test('opens from the not-found page', async ({ page }) => {
  await visit(page, '/no-such-page');
  await page
    .getByRole('main')
    .getByRole('button', { name: /search/i })
    .click();
  await expect(searchOf(page).input).toBeFocused();
});

test('shows indexed markup and queries as text', async ({ page, problems }) => {
  const { dialog, options, find } = searchOf(page);
  await visit(page, '/');
  await find('<b>paper</b> (.*[');
  await expect(options.first()).toContainText('<b>paper</b>. <img src=x onerror=alert(1)>');
  await expect(dialog.locator('img, b')).toHaveCount(0);
  expect(problems).toEqual([]);
});

test('says when nothing is found, and starts over on an empty query', async ({ page }) => {
  const { dialog, input, find } = searchOf(page);
  await visit(page, '/');
  await find('zzqqxx');
  await expect(dialog.getByText('No results found', { exact: true })).toBeVisible();
  await expect(dialog).toContainText(
    "We couldn't find anything with that term. Please try a different term.",
  );
  await input.fill('  ');
  await expect(dialog.getByRole('status')).toContainText('Find a guide');
});

test('reports an index that fails to load, and tries again', async ({ page }) => {
  const { dialog, options, error, find } = searchOf(page);
  const fail = (route) => route.fulfill({ status: 503 });
  await page.route('**/search-index/all.json', fail);
  await visit(page, '/');
  await find('loaf');
  await expect(dialog.getByText('Error', { exact: true })).toBeVisible();
  await expect(error).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.unroute('**/search-index/all.json', fail);
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect(options).toHaveCount(3);
});
