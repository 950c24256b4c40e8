import { chooseVersion } from '../place/place';
import { operation } from '../run/sample';
import { expectLanded, searchOf } from '../search/dialog';
import { violations } from '../support/axe';
import { expect, sitemapPaths, test, visit } from '../support/featuresSite';

const overview = '/depot/reference/api';
const entry = `${overview}/van__get-van`;
const field = 'van__get-van--response-address-street-name';

test('the overview leads to a page for each operation, which runs', async ({
  page,
  site,
  problems,
}) => {
  const routes = sitemapPaths(site.dir).filter((route) => route.startsWith(`${overview}/`));
  expect(routes.filter((route) => !route.includes('/object__'))).toHaveLength(15);
  await visit(page, overview);
  await expect(page.locator('.entry')).toHaveCount(0);
  await page
    .locator('main')
    .getByRole('link', { name: /Get van/ })
    .click();
  await expect(page).toHaveURL(entry);
  await expect(page).toHaveTitle('Get van · depot API reference | Docs');
  await operation(page, 'getVan').button('Run').click();
  await expect(operation(page, 'getVan').status).toHaveText('200');
  expect(await violations(page)).toEqual([]);
  await page.goBack();
  await expect(page).toHaveURL(overview);
  expect(problems).toEqual([]);
});

test("a link to a field on the single page leads to it on its operation's page", async ({
  page,
}) => {
  await page.goto(`${overview}#${field}`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(`${entry}#${field}`);
  await expectLanded(page, field);
});

test('the version menu keeps the operation and its field, or says that the version lacks it', async ({
  page,
}) => {
  const banner = page.getByRole('note', { name: 'Older version' });
  await visit(page, `${entry}#${field}`);
  await expectLanded(page, field);
  await chooseVersion(page, 'v1');
  await expect(page).toHaveURL(`/depot/v1/reference/api/van__get-van#${field}`);
  await expectLanded(page, field);
  await expect(banner).not.toContainText('does not have');

  await visit(page, `${overview}/rack__get-rack`);
  await chooseVersion(page, 'v1');
  await expect(page).toHaveURL('/depot/v1/reference/api#rack__get-rack');
  await expect(banner).toContainText('v1 does not have “Get rack”');
});

test('a search hit opens the page of its operation', async ({ page }) => {
  const { find, options } = searchOf(page);
  await visit(page, '/depot');
  await find('get van');
  await options.first().click();
  await expect(page).toHaveURL(new RegExp(`${entry}(#.*)?$`));
  await expect(page.locator('h1')).toContainText('Get van');
});

test('the sidebar folds and can be filtered', async ({ page }) => {
  await visit(page, entry);
  const links = page.locator('nav details').getByRole('link');
  await expect(links).toHaveText([/Van object/, /List vans/, /Create van/, /Get van/]);
  await page.getByRole('searchbox', { name: 'Filter this reference' }).fill('post rack');
  await expect(links).toHaveText([/Create rack/]);
  await links.click();
  await expect(page.locator('h1')).toContainText('Create rack');
  await page.goBack();
  await expect(page.locator('nav details [aria-current]')).toHaveText(/Get van/);
});

test('the sidebar stays where it is when a row far down is chosen', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 400 });
  await visit(page, entry);
  const sidebar = page.getByRole('navigation', { name: 'Pages' });
  await sidebar.getByText(/^Trolley \d/).click();
  const row = sidebar.getByRole('link', { name: /Get trolley/ });
  await row.scrollIntoViewIfNeeded();
  const before = await row.boundingBox();
  expect(await sidebar.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await row.click();
  await expect(row).toHaveAttribute('aria-current', 'location');
  expect((await row.boundingBox()).y).toBe(before.y);
  await page.goBack();
  await expect(sidebar.locator('details [aria-current]')).toHaveText(/Get van/);
  await expect(sidebar.locator('details [aria-current]')).toBeInViewport();
});

test('without JavaScript, an operation shows its fields and offers its own copy', async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.url + entry);
  await expect(page.locator('main')).toContainText('What the van is called.');
  const copy = await page.getByRole('link', { name: 'View as Markdown' }).getAttribute('href');
  expect(await (await page.request.get(site.url + copy)).text()).toMatch(/^# Get van\n/);
  await page.close();
});
