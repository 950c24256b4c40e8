import { violations } from '../support/axe';
import { expect, hydrated, test, visit } from '../support/fixtureSite';
import { startSimulator } from '../support/simulator';
import {
  chooseInBar,
  chooseMySimulator,
  openEditor,
  openPanel,
  operation,
  startEditing,
} from './sample';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('one click answers from the examples, says so, and calls no other origin', async ({
  page,
  site,
  problems,
}) => {
  page.on(
    'request',
    (request) => request.url().startsWith(site.url) || problems.push(request.url()),
  );
  await visit(page, '/reference/api');
  const order = operation(page, 'getOrder');
  await order.button('Run').click();
  await expect(order.status).toHaveText('200');
  await expect(order.answer).toContainText('Simulated in this page');
  await expect(order.answer).toContainText('content-type: application/json');
  expect(await order.json()).toMatchObject({ id: 'order-1', weight: 500 });
  await expect((await openPanel(page)).getByRole('radio')).toHaveCount(2);
  expect(problems).toEqual([]);
});

test("an edit gets the contract's complaint at its field, and is copied", async ({ page }) => {
  const orders = await startEditing(page, 'listOrders');
  await orders.field('limit query').fill('500');
  await expect(orders.field('limit query')).toHaveAccessibleDescription(/100/);
  await orders.field('limit query').press('Enter');
  await expect(orders.status).toHaveText(/^4/);
  await orders.button('Copy').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('/orders?limit=500');

  await chooseInBar(page, 'Python');
  await expect(orders.code).toContainText(/import os.*limit=500/s);
  await orders.button('Undo edits').click();
  await expect(orders.code).not.toContainText('limit=500');
});

test('what a reader types stays text, and a path value is encoded', async ({ page }) => {
  const order = await startEditing(page, 'getOrder');
  await order.field('id path').fill('a/b?c');
  await expect(order.code).toContainText('/orders/a%2Fb%3Fc');
  const created = await openEditor(page, 'createOrder');
  await created.field('Body').fill('{"name": "<img src=x>", "status": "<img src=x>"}');
  await created.button('Run with these values').click();
  await expect(created.status).toHaveText(/^4/);
  await expect(created.code).toContainText('<img src=x>');
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('requests last through navigation and reload, until Reset', async ({ page }) => {
  await visit(page, '/reference/api');
  await operation(page, 'getOrder').button('Run').click();
  await expect(operation(page, 'getOrder').status).toHaveText('200');
  await page.reload();
  await expect(operation(page, 'getOrder').status).toHaveText('200');
  await page
    .getByRole('navigation', { name: 'Products' })
    .getByRole('link', { name: 'depot' })
    .click();
  const panel = await openPanel(page);
  await expect(panel.getByRole('listitem')).toHaveText(['200 GET /orders/order-1']);
  await panel.getByRole('button', { name: 'Reset' }).click();
  await expect(panel).toContainText('Requests (0)');
});

test('with storage blocked, Run works for the page', async ({ page, problems }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await visit(page, '/reference/api');
  await operation(page, 'getOrder').button('Run').click();
  await expect(await openPanel(page)).toContainText('Requests (1)');
  await page.reload();
  await hydrated(page);
  await expect(page.locator('.run-answer')).toHaveCount(0);
  expect(problems).toEqual([]);
});

test("requests can go to the reader's own simulator, and only on their machine", async ({
  page,
  site,
}) => {
  const simulator = await startSimulator(site.dir);
  try {
    const order = await startEditing(page, 'getOrder');
    const panel = await chooseMySimulator(page, 'https://api.example.com');
    await expect(panel).toContainText('Give an address on this machine');
    await panel.getByLabel('Address').fill(simulator.url);
    await page.keyboard.press('Escape');
    const sent = page.waitForResponse(`${simulator.url}/orders/order-1`);
    await order.button('Run').click();
    expect((await sent).status()).toBe(200);
    await expect(order.answer).toContainText('Simulated on your machine');

    await page.route(
      `${simulator.url}/orders/order-1`,
      (route) =>
        route.fulfill({
          status: 302,
          headers: { location: '/', 'access-control-allow-origin': '*' },
        }),
      { times: 1 },
    );
    await order.button('Run').click();
    await expect(order.answer).toContainText('a redirect, which the page does not follow');

    await simulator.stop();
    await order.button('Run').click();
    await expect(order.answer).toContainText(`Nothing answered at ${simulator.url}`);
    await expect(order.answer).toContainText(/Chrome asks.*local network.*Safari/s);

    await page.getByText('More headers').click();
    await order.field('Headers').fill('Cookie: a=b');
    await order.button('Run').click();
    await expect(order.answer).toContainText('A page cannot set the cookie');
  } finally {
    await simulator.stop();
  }
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 360],
]) {
  test(`Run works by keyboard and passes axe: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    await visit(page, '/guides/get-started');
    await page.getByRole('button', { name: 'Edit' }).first().press('Enter');
    await page.getByLabel('Body').fill('{}');
    await page.keyboard.press('Control+Enter');
    await expect(page.locator('.run-status')).toHaveText(/^4/);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await violations(page)).toEqual([]);
    await page.getByRole('button', { name: /^Simulator/ }).press('Enter');
    await expect(page.getByRole('heading', { name: 'Simulator' })).toBeFocused();
    // The open panel lies over the page's own controls, so the page was checked before it opened.
    expect((await page.evaluate(() => window.axe.run('.run-panel'))).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: /^Simulator/ })).toBeFocused();
  });
}
