import { violations } from '../support/axe';
import { expect, test, visit } from '../support/fixtureSite';
import { indexedPage, searchOf } from './dialog';

const pages = [
  indexedPage('/coverage-explorer', 'Rye', {
    'Bake a loaf': 'Heat the oven.',
    'Slice a loaf': 'Let it cool.',
  }),
  indexedPage(
    '/',
    'Wheat',
    { Storage: 'Keep a loaf in <b>paper</b>. <img src=x onerror=alert(1)>' },
    'the-depot',
  ),
];

test.beforeEach(async ({ page }) => {
  await page.route('**/search-index/*.json', (route) =>
    route.fulfill({ json: { release: '', pages } }),
  );
});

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

test('groups links by page, and arrows and Enter choose one', async ({ page }) => {
  const { dialog, input, options, find, hrefs } = searchOf(page);
  await visit(page, '/');
  await find('loaf');
  await expect(dialog.getByRole('group', { name: 'Rye' }).getByRole('option')).toHaveCount(2);
  await expect(dialog.getByRole('group', { name: 'Wheat depot' }).locator('mark')).toHaveText(
    'loaf',
  );
  await expect(dialog).toContainText(/Enter to select\s*↑ ↓ to navigate\s*Esc to close/);

  for (const [key, position] of [
    ['ArrowUp', 2],
    ['ArrowDown', 0],
    ['ArrowDown', 1],
  ]) {
    await page.keyboard.press(key);
    await expect(options.nth(position)).toHaveAttribute('aria-selected', 'true');
    await expect(input).toHaveAttribute(
      'aria-activedescendant',
      await options.nth(position).getAttribute('id'),
    );
  }
  const [, second] = await hrefs();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(second);
  await expect(dialog).toBeHidden();
});

test('Enter before the answer follows the best hit of what was typed', async ({ page }) => {
  const { input, find } = searchOf(page);
  await visit(page, '/');
  await find('bake');
  await input.fill('slice');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/coverage-explorer#part-1');
});

test("Enter waits for the dialog's own script too", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/js/search.*', (route) => released.then(() => route.continue()));
  const { button, input } = searchOf(page);
  await visit(page, '/');
  await button.click();
  await input.fill('slice');
  await page.keyboard.press('Enter');
  release();
  await expect(page).toHaveURL('/coverage-explorer#part-1');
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

test('traps focus and gives it back', async ({ page }) => {
  const { dialog, button, input, find } = searchOf(page);
  await visit(page, '/');
  await button.click();
  await find('loaf');
  for (const key of ['Tab', 'Shift+Tab']) {
    await page.keyboard.press(key);
    await expect(dialog.getByRole('button', { name: 'Close search' })).toBeFocused();
    await page.keyboard.press(key);
    await expect(input).toBeFocused();
  }
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(button).toBeFocused();

  await button.click();
  await page.mouse.click(5, 500);
  await expect(dialog).toBeHidden();
  await expect(button).toBeFocused();
});

test('forgets the query 500 ms after closing, and not before', async ({ page }) => {
  const { input, options, find } = searchOf(page);
  await page.clock.install();
  await visit(page, '/');
  await find('loaf');
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const [wait, query] of [
    [499, 'loaf'],
    [500, ''],
  ]) {
    await page.keyboard.press('Escape');
    await page.clock.runFor(wait);
    await page.locator('dialog').waitFor({ state: query ? 'attached' : 'detached' });
    await page.keyboard.press('ControlOrMeta+k');
    await expect(input).toHaveValue(query);
    await expect(options).toHaveCount(query ? 3 : 0);
  }
});

test('opens with Cmd+K on Apple devices, where Ctrl+K stays free', async ({ page }) => {
  const { dialog, button } = searchOf(page);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }),
  );
  await visit(page, '/');
  await expect(button).toContainText('⌘ K');
  await page.keyboard.press('Control+k');
  await expect(dialog).toBeHidden();
  await page.keyboard.press('Meta+k');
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

test('Enter and Esc leave text and dialog alone while an IME composes', async ({
  page,
  context,
}) => {
  const { dialog, input, options, find } = searchOf(page);
  await visit(page, '/');
  await find('loaf ');
  const browser = await context.newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
  await expect(dialog.getByRole('status')).toHaveText('3 results');
  for (const [key, windowsVirtualKeyCode] of [
    ['Enter', 13],
    ['Escape', 27],
    ['ArrowDown', 229],
  ]) {
    await browser.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      windowsVirtualKeyCode,
    });
  }
  await browser.send('Input.insertText', { text: 'に' });
  // Safari's order: the composition has ended when its last key arrives.
  for (const key of ['Enter', 'Escape'])
    await input.dispatchEvent('keydown', { key, keyCode: 229 });
  await expect(input).toHaveValue('loaf に');
  await expect(options.first()).toHaveAttribute('aria-selected', 'true');
  await expect(page).toHaveURL('/');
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

for (const [width, colorScheme] of [
  [1440, 'light'],
  [360, 'dark'],
]) {
  test(`passes axe and fits at ${width} px, ${colorScheme}`, async ({ page }) => {
    const { dialog, button, find } = searchOf(page);
    await page.setViewportSize({ width, height: 360 });
    await page.emulateMedia({ colorScheme });
    await visit(page, '/');
    await button.click();
    expect(await violations(page)).toEqual([]);
    for (const query of ['zzqqxx', 'loaf']) {
      await find(query);
      expect(await violations(page)).toEqual([]);
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
  });
}
