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
