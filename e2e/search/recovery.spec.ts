import { expect, test, visit } from '../support/fixtureSite';
import { searchOf } from './dialog';

test('typing after a quick Escape and Ctrl+K replaces the old query', async ({ page }) => {
  const { find, input } = searchOf(page);
  await visit(page, '/shop');
  await find('oven');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('cake');
  await expect(input).toHaveValue('cake');
});

test('a first search that fails while offline can be tried again', async ({ page, context }) => {
  const { dialog, input, options } = searchOf(page);
  await visit(page, '/shop');
  await context.setOffline(true);
  await page.keyboard.press('Control+k');
  await input.fill('oven');
  const retry = dialog.getByRole('button', { name: /Try again|Reload/ });
  await expect(retry).toBeVisible();
  await context.setOffline(false);
  await retry.click();
  await expect(options.first()).toContainText('Oven');
});

test('a search begun while the next page loads goes on when that page arrives', async ({
  page,
}) => {
  const { input, options } = searchOf(page);
  await visit(page, '/');
  const sidebar = page.locator('nav[aria-label=Pages]');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/js/*', (route) => held.then(() => route.continue()));
  await page.locator('main a[href="/shop"]').first().click();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('ov');
  await expect(sidebar).toHaveCount(0);
  release();
  await expect(sidebar).toBeAttached();
  await page.keyboard.type('en');
  await expect(input).toHaveValue('oven');
  await expect(options.first()).toContainText('Oven');
});
