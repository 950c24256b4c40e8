import { expect, hydrated, test, visit } from '../support/fixtureSite';
import { chooseVersion, expectOnScreen, settled } from './place';

async function readOnTo(page, selector) {
  await page.mouse.wheel(0, 1);
  await page
    .locator(selector)
    .evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  return settled(page);
}

test('the version menu goes to the operation being read, and says if the version lacks it', async ({
  page,
}) => {
  await visit(page, '/depot/reference/api#crate__list-crates');
  await readOnTo(page, '#van__get-van');
  await chooseVersion(page, 'v1');
  await expect(page).toHaveURL('/depot/v1/reference/api#van__get-van');
  await expect(page.locator('#van__get-van')).toBeInViewport();
  await expect(page.getByRole('note', { name: 'Older version' })).toBeInViewport();

  await visit(page, '/depot/reference/api');
  await readOnTo(page, '#rack__get-rack');
  await chooseVersion(page, 'v1');
  await expect(page.getByRole('note', { name: 'Older version' })).toContainText(
    'v1 does not have “Get rack”',
  );
});

test('Tab through the header and the sticky bar leaves the page still', async ({ page }) => {
  await visit(page, '/depot/reference/api');
  const place = await readOnTo(page, '#van__get-van');
  for (const start of ['header a', '[data-sample-bar] button']) {
    await page.locator(start).first().focus();
    for (let presses = 0; presses < 6; presses++) await page.keyboard.press('Tab');
  }
  await settled(page);
  await expectOnScreen(page, place);
});

test('a link followed three times is one entry, and only the last field is marked', async ({
  page,
}) => {
  await visit(page, '/reference/api#order__get-order');
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  const fields = page.locator('[data-name=getOrder] li.field');
  const link = (index) => fields.nth(index).locator('a[href^="#"]').first();
  for (let clicks = 0; clicks < 3; clicks++) await link(0).click();
  expect(await entries()).toBe(before + 1);
  await link(1).click();
  await expect(page.locator('main [data-target]')).toHaveCount(1);
  await expect(fields.nth(1).and(page.locator('[data-target]'))).toBeVisible();
});

for (const [from, to] of [
  ['/DePot', '/depot'],
  ['/Products/Returns/Implementation#top', '/products/returns/implementation#top'],
  ['/products/returns', '/products/returns/implementation'],
  ['/guides', '/guides/get-started'],
  ['/reference', '/reference/api'],
  ['/depot/v2', '/depot'],
]) {
  test(`${from} leads to ${to}`, async ({ page, problems }) => {
    await page.goto(from, { waitUntil: 'commit' });
    await expect(page).toHaveURL(to);
    await hydrated(page);
    await expect(page).not.toHaveTitle(/not found/);
    expect(problems.filter((problem) => !problem.includes('status of 404'))).toEqual([]);
  });
}

test('an address with a slip gets a suggestion', async ({ page }) => {
  await visit(page, '/guides/ovems');
  await page.locator('main').getByRole('link', { name: '/guides/ovens' }).click();
  await expect(page.locator('h1')).toHaveText('Ovens');
});
