import { expect, test, visit } from '../support/test';

const choose = (page, name) =>
  page.locator('[data-sample-bar]').getByRole('button', { name, exact: true }).click();

test('on a laptop, both samples of every operation can be read, and enlarged', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, '/reference/api#task__get-task-status');
  await choose(page, 'Python');
  const entry = page.locator('[data-name=getTaskStatus]');
  await expect(entry.locator('[data-for-language]')).toContainText('import os');
  const squeezed = await page
    .locator('.entry pre:visible')
    .evaluateAll((all) =>
      all
        .filter((pre) => pre.clientHeight < Math.min(140, pre.scrollHeight))
        .map((pre) => pre.closest('.entry').dataset.name),
    );
  expect(squeezed).toEqual([]);

  const answer = entry.locator('[data-kind=example]');
  const before = await answer.boundingBox();
  await answer.getByRole('button', { name: 'Enlarge' }).click();
  await expect.poll(async () => (await answer.boundingBox()).width).toBeGreaterThan(before.width);
});

test('a dozen named examples leave room for the sample, and the last can be reached', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, '/reference/api#task__get-task-status');
  const frame = page.locator('[data-name=getTaskStatus] .code:has([data-example])').first();
  const tabs = frame.locator('[data-example]');
  await tabs.last().evaluate((tab) => {
    tab.textContent = 'createLegalEntityOrganizationUS';
    tab.after(...Array.from({ length: 12 }, () => tab.cloneNode(true)));
  });
  await expect(frame.locator('pre:visible')).toBeInViewport({ ratio: 0.95 });
  expect((await frame.locator('pre:visible').boundingBox()).height).toBeGreaterThan(110);
  await tabs.last().focus();
  await expect(tabs.last()).toBeInViewport({ ratio: 0.95 });
});

test('each choice is offered once, and only where it changes something', async ({ page }) => {
  for (const [route, count] of [
    ['/reference/api#task__get-task-status', 1],
    ['/reference/webhooks', 0],
  ]) {
    await visit(page, route);
    for (const name of ['Sandbox', 'Python']) {
      await expect(page.locator('button:visible', { hasText: name }), route).toHaveCount(count);
    }
  }
});

test('SDK snippets and Copy as Markdown follow the choice of Production', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '/guides/get-started');
  await choose(page, 'Production');
  const snippets = page.locator('[data-kind=code] pre', { hasText: 'environmentOverride' });
  await expect(snippets).not.toContainText('sandbox');
  await page.getByRole('button', { name: 'Copy as Markdown' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  const copy = await page.evaluate(() => navigator.clipboard.readText());
  expect(copy).toContain(await snippets.textContent());
  expect(copy).not.toContain('API_BASE_URL:-https://sandbox');
});

test("on a phone, a table's meanings and three compared providers are on screen", async ({
  page,
}) => {
  const offScreen = (cells) =>
    cells.filter((cell) => cell.getBoundingClientRect().right > innerWidth).length;
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, '/products/switch/implementation#5-handle-failures');
  expect(await page.locator('main td:visible').evaluateAll(offScreen)).toBe(0);

  await visit(page, '/coverage-explorer');
  for (const index of [0, 1, 2])
    await page
      .getByRole('checkbox', { name: /^Compare / })
      .nth(index)
      .check();
  await page.getByRole('link', { name: 'Compare 3 selected' }).click();
  await expect(page.getByRole('region', { name: 'Coverage matrix' })).toBeVisible();
  expect(await page.locator('main thead th:visible').evaluateAll(offScreen)).toBe(0);
});

test('nothing scrolls sideways at 320 px, and the bars give way on a phone on its side', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const route of [
    '/',
    '/paylink/reference/api',
    '/guides/get-started',
    '/coverage-explorer',
  ]) {
    await visit(page, route);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(320);
  }
  await page.setViewportSize({ width: 844, height: 390 });
  await visit(page, '/reference/api#task__get-task-status');
  const bottoms = await page
    .locator('header, [data-sample-bar]')
    .evaluateAll((bars) =>
      bars
        .filter((bar) => getComputedStyle(bar).position === 'sticky')
        .map((bar) => bar.getBoundingClientRect().bottom),
    );
  expect(Math.max(0, ...bottoms)).toBeLessThan(390 * 0.2);
});
