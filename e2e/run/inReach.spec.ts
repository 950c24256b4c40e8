import { expect, test, visit } from '../support/fixtureSite';
import { openPanel, operation, runAnew } from './sample';

/** Runs in the page: the controls that cannot be brought to where a click would hit them. */
function outOfReach(root) {
  const controls = [...root.querySelectorAll('button, input, select, textarea, summary, a')];
  return controls
    .filter((control) => control.checkVisibility())
    .filter((control) => {
      control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { left, top, width, height } = control.getClientRects()[0];
      return !control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    })
    .map((control) => control.outerHTML.slice(0, 120));
}

for (const [width, height] of [
  [1366, 625],
  [320, 568],
]) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, contextOptions: { reducedMotion: 'reduce' } });

    test('every control of a full panel can be clicked, and Escape closes it from anywhere', async ({
      page,
    }) => {
      await visit(page, '/reference/api');
      const order = operation(page, 'createOrder');
      for (let count = 0; count < 12; count++) await runAnew(order);
      const panel = await openPanel(page);
      await panel.locator('.run-list summary').first().click();
      for (const top of [0, 2000]) {
        await page.evaluate((y) => scrollTo(0, y), top);
        expect(await panel.evaluate(outOfReach)).toEqual([]);
        await expect(panel.getByRole('button', { name: 'Close the panel' })).toBeInViewport({
          ratio: 1,
        });
      }
      await order.button('Run').focus();
      await page.keyboard.press('Escape');
      await expect(panel).toHaveAttribute('data-open', 'false');
      await expect(order.button('Run')).toBeFocused();
    });

    test('the editor opens in view, and its complaints and controls can be reached', async ({
      page,
    }) => {
      await visit(page, '/reference/api');
      const order = operation(page, 'createOrder');
      await order.button('Edit').click();
      await expect(order.field('Body')).toBeFocused();
      await expect(order.field('Body')).toBeInViewport({ ratio: 0.9 });
      await order.field('Body').fill(`{\n"name": "a"\n"b": 1${'\n'.repeat(20)}}`);
      await expect(page.getByText('at line 3, column 1')).toBeInViewport();
      for (const fold of await page.locator('.run-editor summary').all()) await fold.click();
      await order.button('Run with these values').click();
      await expect(order.status).toHaveText(/^4/);
      expect(await page.locator('.code-slot').evaluate(outOfReach)).toEqual([]);
      const overflow = await order.answer
        .locator('pre')
        .evaluate((pre) => pre.scrollWidth - pre.clientWidth);
      expect(overflow).toBe(0);
    });

    test('a stored language shows in the bar, and its request in the frame', async ({ page }) => {
      await page.addInitScript(() => localStorage.setItem('docs.language', 'java'));
      await visit(page, '/reference/api#order__create-order');
      const chosen = page
        .locator('[data-sample-bar]')
        .getByRole('button', { name: 'Java', exact: true });
      await expect(chosen).toBeInViewport({ ratio: 0.95 });
      const { code } = operation(page, 'createOrder');
      await expect(code).toContainText('import java');
      await expect(async () => {
        const frame = await code.boundingBox();
        const host = await code.locator('[data-host]').boundingBox();
        expect(host.y + host.height).toBeLessThan(frame.y + frame.height);
      }).toPass({ timeout: 15_000 });
    });

    test('every control of an enlarged sample can be clicked', async ({ page }) => {
      await visit(page, '/reference/api');
      await operation(page, 'createOrder').button('Edit').click();
      await expect(page.locator('.run-editor')).toBeVisible();
      await page.locator('[data-name=createOrder] [data-enlarge]').last().dispatchEvent('click');
      expect(await page.locator('.code[popover]').evaluate(outOfReach)).toEqual([]);
    });
  });
}
