import { expect, hydrated, test, visit } from '../support/test';

const route = '/testing/redirect';
const panel = (page) => page.getByRole('region', { name: 'What this page received' });
const values = (page) => panel(page).locator('dd');

test('shows the query and hash as received, and each parameter decoded once', async ({
  page,
  problems,
}) => {
  const query = '?state=a%2Bb+%26+c&id=1&id=2&twice=%252F';
  await visit(page, `${route}${query}#step=done`);
  await expect(values(page)).toHaveText([
    query,
    '#step=done',
    'state = a+b & c',
    'id = 1',
    'id = 2',
    'twice = %2F',
  ]);
  expect(problems).toEqual([]);
});

test('says when nothing came, and follows a change of hash', async ({ page, problems }) => {
  await visit(page, route);
  await expect(values(page)).toHaveText(['None', 'None', 'None']);
  await page.evaluate(() => (location.hash = 'later'));
  await expect(values(page)).toHaveText(['None', '#later', 'None']);
  expect(problems).toEqual([]);
});

test('shows broken percent-encoding instead of failing', async ({ page, problems }) => {
  await visit(page, `${route}?share=100%#50%`);
  await expect(values(page)).toHaveText(['?share=100%', '#50%', 'share = 100%']);
  expect(problems).toEqual([]);
});

test('keeps markup and addresses as text, and stays where it is', async ({
  page,
  site,
  problems,
}) => {
  const next = new URL('/userlink', site.url).href;
  const query = `?${new URLSearchParams({ redirect_uri: next, note: '<b>bold</b>' })}`;
  await visit(page, route + query);
  await expect(values(page)).toHaveText([
    query,
    'None',
    `redirect_uri = ${next}`,
    'note = <b>bold</b>',
  ]);
  await page.waitForLoadState('networkidle');
  await expect(panel(page).locator('a, b')).toHaveCount(0);
  expect(page.url()).toBe(new URL(route + query, site.url).href);
  expect(problems).toEqual([]);
});

test('a long address neither moves the page nor widens it on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { promise: measured, resolve } = deferred();
  await page.route('**/assets/js/**', (script) => measured.then(() => script.continue()));
  await page.goto(`${route}?long=${'x'.repeat(2000)}`, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
  await expect(panel(page)).toContainText('takes JavaScript');
  const before = await panel(page).boundingBox();

  resolve();
  await hydrated(page);
  await expect(values(page)).toHaveCount(3);
  expect(await panel(page).boundingBox()).toEqual(before);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}
