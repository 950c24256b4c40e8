import { expectLanded, searchOf } from '../search/dialog';
import { violations } from '../support/axe';
import { expect, test, visit } from '../support/featuresSite';

const reference = '/depot/reference/api';
const entry = `${reference}/trolley__get-trolley`;
const round = 'trolley__get-trolley--response-round';
const badge = `${round}-driver-badge`;
const open = (page, field) => page.locator(`#${field} > details > summary`).click();

test('an object opens in place, as the answer has it, and is open again after a reload', async ({
  page,
  problems,
}) => {
  await visit(page, entry);
  await expect(page.locator(`#${round}-driver`)).toHaveCount(0);
  await open(page, round);
  await open(page, `${round}-driver`);
  await expect(page.locator(`#${badge}`)).toContainText('What the driver wears.');
  await expect(page.locator(`#${badge} > a`)).toHaveAttribute('href', `#${badge}`);
  await expect(page.locator(`#${round}-driver-pin`)).toHaveCount(0);
  await page.reload();
  await expect(page.locator(`#${badge}`)).toBeVisible();
  expect(problems).toEqual([]);
});

test('on a phone, an old link to a deep field lands on it and says where it is', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 740 });
  await page.goto(`${reference}#${badge}`, { waitUntil: 'commit' });
  await expectLanded(page, badge);
  const trail = page.locator('.field-trail');
  await expect(trail).toContainText('Get trolley › Response 200 › round › driver');
  await expect(trail).toBeInViewport();
  await trail.getByRole('link').click();
  await expect(page.getByRole('button', { name: 'Run' })).toBeInViewport();
});

test('when its fields cannot be fetched, the fold keeps its link', async ({ page }) => {
  await visit(page, entry);
  await page.route('**/object__round.json', (route) => route.abort());
  await open(page, round);
  await expect(page.getByRole('link', { name: 'Round object' }).last()).toBeVisible();
  await page.unroute('**/object__round.json');
  await open(page, round);
  await open(page, round);
  await expect(page.locator(`#${round}-driver`)).toBeVisible();
});

test('a reference on one page leads to an object, which leads back', async ({ page, problems }) => {
  await visit(page, '/reference/api');
  await page.locator('main').getByRole('link', { name: 'Bun object' }).click();
  await expect(page.locator('h1')).toHaveText('Bun object');
  expect(await violations(page)).toEqual([]);
  await page.locator('main article').getByRole('link', { name: 'Get bun' }).click();
  await expectLanded(page, 'bun__get-bun');
  expect(problems).toEqual([]);
});

test('search opens an object', async ({ page }) => {
  const { find, options } = searchOf(page);
  await visit(page, '/depot');
  await find('driver object');
  await options.first().click();
  await expect(page.locator('h1')).toHaveText('Driver object');
});
