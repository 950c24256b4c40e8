import { expect, test, visit } from '../support/fixtureSite';
import { chooseInBar, operation, runAnew, startEditing } from './sample';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a frame is fresh when the reader returns, and keeps their edit', async ({ page }) => {
  const order = await startEditing(page, 'getOrder');
  await order.field('id path').fill('mine');
  await order.button('Copy').click();
  await expect(order.button('Copied')).toBeVisible();
  await page.locator('header a[href="/tools/mill"]').first().dispatchEvent('click');
  await expect(page.locator('h1')).toHaveText('Mill & Co');
  await page.goBack();
  await expect(order.code).toContainText('/orders/mine');
  await expect(order.button('Copied')).toHaveCount(0);
  await expect(order.button('Edit')).toHaveAttribute('aria-expanded', 'false');
});

test('an added header is sent and shown', async ({ page }) => {
  const order = await startEditing(page, 'getOrder');
  await page.getByText('More headers').click();
  await order.field('Headers').fill('Prefer: code=400');
  await runAnew(order);
  await expect(order.status).toHaveText('400');
  await expect(order.code).toContainText('Prefer: code=400');
  await expect(order.answer).toContainText('A fixed example');
});

test('the editor offers the fields that the body lacks', async ({ page }) => {
  const order = await startEditing(page, 'createOrder');
  await page.getByText('More fields').click();
  await expect(order.button('+ id')).toHaveCount(0);
  const offer = page.locator('.run-others button').last();
  const name = (await offer.textContent()).slice(2);
  await expect(order.code).not.toContainText(`"${name}"`);
  await offer.click();
  await expect(order.code).toContainText(`"${name}"`);
  await expect(offer).toBeDisabled();
  await runAnew(order);
  await expect(order.status).toHaveText('200');
});

test('a language that hangs shows that it waits, and can be tried again', async ({ page }) => {
  await visit(page, '/reference/api');
  await page.route('**/*.python.json', () => undefined);
  const { code } = operation(page, 'listOrders');
  const sign = () => code.evaluate((pre) => getComputedStyle(pre, '::before').content);
  await chooseInBar(page, 'Python');
  await expect.poll(sign).toContain('Loading');
  await expect.poll(sign).toContain('could not be loaded');
  await page.unroute('**/*.python.json');
  await chooseInBar(page, 'Python');
  await expect(code).toContainText('import os');
});

test('a Markdown copy that hangs shows that it waits', async ({ page }) => {
  await visit(page, '/reference/api');
  await page.route('**/api.md', () => undefined);
  await page.getByRole('button', { name: 'Copy as Markdown' }).click();
  await expect(page.getByRole('button', { name: 'Copying…' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
});
