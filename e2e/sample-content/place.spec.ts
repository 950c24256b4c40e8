import { searchOf } from '../search/dialog';
import { expect, test, visit } from '../support/test';

test('the last entry of the outline is marked when it is chosen', async ({ page }) => {
  await visit(page, '/guides/webhooks');
  const last = page.getByRole('navigation', { name: 'On this page' }).getByRole('link').last();
  await last.click();
  await expect(last).toHaveAttribute('aria-current');
});

test('a link to what the products share keeps the reader in paylink', async ({ page }) => {
  await visit(page, '/products/switch/implementation');
  await page.locator('article').getByRole('link', { name: 'webhook endpoint' }).first().click();
  await expect(page).toHaveURL(/\/guides\/webhooks/);
  await expect(page.getByRole('navigation', { name: 'paylink sections' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-product', 'pay-link');
});

for (const [route, query, address] of [
  ['/paylink', 'rotate secret', /secret/],
  ['/paylink', 'get task status', /#task__get-task-status$/],
  ['/paylink', 'verify webhook signature', /how-to-secure-webhook-endpoints/],
  ['/userlink', 'get startd', /^\/guides\/get-started/],
  ['/userlink', 'authentcation', /#authentication$/],
  ['/userlink', 'how do I go live', /#going-to-production$/],
]) {
  test(`on ${route}, "${query}" finds its page first`, async ({ page }) => {
    const { find, hrefs } = searchOf(page);
    await visit(page, route);
    await find(query);
    expect((await hrefs())[0]).toMatch(address);
  });
}

for (const [route, value] of [
  ['/userlink', '42901'],
  ['/paylink', 'payment-switch-unsuccessful'],
]) {
  test(`"${value}" lands on its own row, marked`, async ({ page }) => {
    await visit(page, route);
    await searchOf(page).find(value);
    await page.keyboard.press('Enter');
    const marked = page.locator('main [data-target]');
    await expect(marked).toContainText(value);
    await expect(marked).toBeInViewport({ ratio: 1 });
  });
}

test('the dialog names its scope and can widen it', async ({ page }) => {
  const { dialog, find, hrefs } = searchOf(page);
  await visit(page, '/paylink');
  await find('implement deposit');
  await expect(dialog).toContainText('Searching paylink.');
  expect(await hrefs()).not.toContain('/products/deposit/implementation');
  await dialog.getByRole('button', { name: 'Search all products' }).click();
  await expect.poll(hrefs).toContain('/products/deposit/implementation');
});
