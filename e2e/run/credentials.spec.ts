import { expect, hydrated, test, visit } from '../support/fixtureSite';
import { operation, runAnew, startEditing } from './sample';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const stored = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state]));

test('a typed credential is sent, but is in no storage and no copy', async ({ page }) => {
  const order = await startEditing(page, 'createOrder');
  await order.field('Body').fill('{"name": "Rye loaf", "address": {"password": "zq-in-body"}}');
  await page.getByText('More headers').click();
  await order.field('Headers').fill('X-Partner-Key: zq-in-header');
  await page.getByText('Credentials', { exact: true }).click();
  await order.field('API_KEY').fill('zq-in-fold');
  expect(await stored(page)).not.toContain('zq-');
  await runAnew(order);
  await expect(order.status).toHaveText('200');
  await runAnew(operation(page, 'listOrders'));
  expect(await stored(page)).toContain('Rye loaf');
  expect(await stored(page)).not.toContain('zq-');

  await page.getByRole('button', { name: 'Copy as Markdown' }).dispatchEvent('click');
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain('Rye loaf');
  expect(await copied()).not.toContain('zq-');

  await page.reload();
  await hydrated(page);
  await expect(order.code).toContainText('Rye loaf');
  await expect(order.status).toHaveText('200');
});

test('a credential shows in each editor that sends it, and Undo edits removes it', async ({
  page,
}) => {
  await visit(page, '/reference/api');
  const [first, second] = [operation(page, 'listOrders'), operation(page, 'getOrder')];
  await first.button('Edit').click();
  await page.getByText('Credentials', { exact: true }).click();
  await first.field('API_KEY').fill('wrong');
  await second.button('Edit').click();
  await expect(second.field('API_KEY')).toBeVisible();
  await second.button('Undo edits').click();
  await expect(first.field('API_KEY')).toHaveValue('');
});
