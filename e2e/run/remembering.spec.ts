import { expect, hydrated, test, visit } from '../support/fixtureSite';
import { openPanel, operation, runAnew } from './sample';

test('an id that the reader has made flows into the samples that take it, until Reset', async ({
  page,
  problems,
}) => {
  await visit(page, '/reference/api');
  const [created, read] = [operation(page, 'createOrder'), operation(page, 'getOrder')];
  await created.button('Edit').click();
  await created.field('Body').fill('{"name": "Rye loaf"}');
  await runAnew(created);
  const { id } = await created.json();
  await expect(read.code).toContainText(`/orders/${id}`);
  await expect(operation(page, 'getBun').code).toContainText('/buns/bun-1');

  await page.reload();
  await hydrated(page);
  await expect(read.code).toContainText(`/orders/${id}`);
  await runAnew(read);
  expect(await read.json()).toMatchObject({ id, name: 'Rye loaf' });
  await expect(read.answer).toContainText('Remembered');

  const panel = await openPanel(page);
  await panel.getByRole('button', { name: 'Records (1)' }).click();
  await panel.locator('.run-list summary', { hasText: id }).click();
  await expect(panel).toContainText('Rye loaf');
  await panel.getByRole('button', { name: 'Reset' }).click();
  await expect(read.code).toContainText('/orders/order-1');
  await expect(panel).not.toContainText(id);
  expect(problems).toEqual([]);
});

test('the panel makes the next call of one operation fail or be slow', async ({ page }) => {
  await visit(page, '/reference/api');
  const [order, bun] = [operation(page, 'getOrder'), operation(page, 'getBun')];
  await runAnew(order);
  async function setFault(label) {
    const panel = await openPanel(page);
    await panel.getByText('Make a call fail or be slow').click();
    await panel.getByLabel('The next call of').selectOption('getOrder');
    await panel.getByLabel(/^Will/).selectOption({ label });
    await panel.getByRole('button', { name: 'Set the fault' }).click();
    await expect(panel.getByRole('status')).toContainText('GET /orders/{id}');
    await page.keyboard.press('Escape');
  }
  await setFault('Fail with 503');
  for (const [sample, status] of [
    [bun, '200'],
    [order, '503'],
    [order, '200'],
  ]) {
    await runAnew(sample);
    await expect(sample.status).toHaveText(status);
  }
  await setFault('Take 5 seconds');
  await order.button('Run').click();
  await runAnew(bun);
  await expect(order.button('Run')).toHaveAttribute('aria-busy', 'true');
  await expect(order.button('Run')).not.toHaveAttribute('aria-busy');
});
