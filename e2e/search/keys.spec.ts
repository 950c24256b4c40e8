import { expect, test, visit } from '../support/fixtureSite';
import { searchOf, serveIndex } from './dialog';

test.beforeEach(({ page }) => serveIndex(page));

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
