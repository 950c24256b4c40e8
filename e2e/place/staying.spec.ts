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

test('the version menu and the banner keep the line, the folds and the tab', async ({ page }) => {
  await visit(page, '/depot/reference/api#crate__list-crates');
  const entry = page.locator('[data-name=getVan]');
  const field = page.locator('#van__get-van--response-address-street-name');
  await field.evaluate((inner) => {
    for (let fold = inner; (fold = fold.parentElement.closest('details'));) fold.open = true;
  });
  const tab = entry.getByRole('button', { name: '400' });
  await tab.dispatchEvent('click');
  await readOnTo(page, '#van__get-van--response-address-street');
  const { y } = await field.boundingBox();
  const folds = await entry.locator('details[open]').count();

  async function expectSamePlace(route) {
    await expect(page).toHaveURL(new RegExp(`${route}#van__get-van--response-address-street`));
    await settled(page);
    await expect(tab).toHaveAttribute('aria-pressed', 'true');
    await expect(entry.locator('details[open]')).toHaveCount(folds);
    expect(Math.abs((await field.boundingBox()).y - y)).toBeLessThanOrEqual(2);
  }
  await chooseVersion(page, 'v1');
  await expectSamePlace('/depot/v1/reference/api');
  await page.getByRole('link', { name: 'Read this page in the latest version' }).press('Enter');
  await expectSamePlace('/depot/reference/api');
});

test('a field that the other version lacks gets a note', async ({ page }) => {
  await visit(page, '/depot/reference/api');
  const field = page.locator('[data-name=createVan] .field').first();
  await field.evaluate((element) => (element.id = 'van__create-van--newer'));
  await readOnTo(page, '#van__create-van--newer');
  await chooseVersion(page, 'v1');
  await expect(page.getByRole('note', { name: 'Older version' })).toContainText(
    'v1 does not have “name”',
  );
  await expect(page.locator('#van__create-van')).toBeInViewport();
});

test('Back after a pasted link to the open page returns to the line', async ({ page }) => {
  await visit(page, '/depot/reference/api');
  const place = await readOnTo(page, '#van__get-van');
  await page.goto('/depot/reference/api#crate__list-crates');
  await settled(page);
  await page.goBack();
  await expectOnScreen(page, place);
});

test('Tab after Back goes on from the place', async ({ page }) => {
  await visit(page, '/depot/reference/api');
  for (const leave of ['a[href="#crate__list-crates"]', 'header a[href="/tools/mill"]']) {
    const place = await readOnTo(page, '#van__get-van');
    await page.locator(leave).first().dispatchEvent('click');
    await settled(page);
    await page.goBack();
    await expectOnScreen(page, place);
    await page.keyboard.press('Tab');
    await expect(page.locator('[data-name=getVan] :focus')).toBeInViewport();
  }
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
  const link = (index) => fields.nth(index).locator('.field-name').first();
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
