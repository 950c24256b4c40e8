import { expect, test, visit } from '../support/fixtureSite';
import { onSmallScreens, outOfReach } from '../support/reach';
import { openPanel, operation, runAnew, startEditing } from './sample';

onSmallScreens(() => {
  test('every control of a full panel can be clicked, and Escape closes it from anywhere', async ({
    page,
  }) => {
    await visit(page, '/reference/api');
    const order = operation(page, 'createOrder');
    for (let count = 0; count < 12; count++) await runAnew(order);
    const panel = await openPanel(page);
    await panel.getByText('Make a call fail or be slow').click();
    await panel.getByRole('button', { name: 'Set the fault' }).click();
    await panel.locator('.run-list summary').first().click();
    for (const top of [0, 2000]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      expect(await outOfReach(panel)).toEqual([]);
      await expect(panel.getByRole('button', { name: 'Close the panel' })).toBeInViewport({
        ratio: 1,
      });
    }
    await panel.getByRole('button', { name: 'Records (12)' }).click();
    await panel.locator('.run-list summary').last().click();
    expect(await outOfReach(panel)).toEqual([]);
    await order.button('Run').focus();
    await page.keyboard.press('Escape');
    await expect(panel).toHaveAttribute('data-open', 'false');
    await expect(order.button('Run')).toBeFocused();
  });

  test('the editor opens in view, and its complaints and controls can be reached', async ({
    page,
  }) => {
    const order = await startEditing(page, 'createOrder');
    await expect(order.field('Body')).toBeFocused();
    await expect(order.field('Body')).toBeInViewport({ ratio: 0.9 });
    await order.field('Body').fill(`{\n"name": "a"\n"b": 1${'\n'.repeat(20)}}`);
    await expect(page.getByText('at line 3, column 1')).toBeInViewport();
    for (const fold of await page.locator('.run-editor summary').all()) await fold.click();
    await order.button('Run with these values').click();
    await expect(order.status).toHaveText(/^4/);
    expect(await outOfReach(page.locator('.code-slot'))).toEqual([]);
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
    await startEditing(page, 'createOrder');
    await expect(page.locator('.run-editor')).toBeVisible();
    await page.locator('[data-name=createOrder] [data-enlarge]').last().dispatchEvent('click');
    expect(await outOfReach(page.locator('.code[popover]'))).toEqual([]);
  });
});
