import { searchOf } from './search/dialog';
import { settings, expect, hydrated, test, visit } from './support/fixtureSite';

const html = (page) => page.locator('html');
const productLinks = (page) => page.getByRole('navigation', { name: 'Products' });

test('home shows the texts, cards and links of the settings', async ({ page }) => {
  await visit(page, '/');
  await expect(page).toHaveTitle('Home | Docs');
  await expect(page.locator('main')).toContainText(
    "Bread starts here. Order, store and grind with the bakery's APIs.",
  );
  for (const { name } of settings.products) {
    await expect(page.getByRole('link', { name: `Get Started with ${name}` })).toBeVisible();
  }
  await expect(page.getByRole('link', { name: 'Read more' })).toHaveAttribute('target', '_blank');
  await expect(page.getByRole('link', { name: 'Console sign-up' })).toHaveAttribute(
    'href',
    `${settings.hosts.production.console}/signup`,
  );
});

test('the pages behind links in view are prefetched, each file once', async ({ page }) => {
  await visit(page, '/reference/api');
  const prefetched = () =>
    page.locator('link[rel=prefetch]').evaluateAll((links) => links.map(({ href }) => href));
  await expect.poll(async () => (await prefetched()).length).toBeGreaterThan(5);
  const files = await prefetched();
  expect(files).toEqual([...new Set(files)]);
});

test('a third product has its own folder, routes, contract, accent and search', async ({
  page,
  problems,
}) => {
  await visit(page, '/shop');
  await productLinks(page).getByRole('link', { name: 'Mill & Co' }).click();
  await page.locator('header').getByRole('link', { name: 'Reference' }).click();
  await expect(page).toHaveURL('/tools/mill/endpoints');
  await expect(html(page)).toHaveAttribute('data-product', 'mill');
  await expect(page.locator('[aria-label=Pages] [aria-current=page]')).toHaveCSS(
    'color',
    'rgb(154, 52, 18)',
  );
  const { find, hrefs } = searchOf(page);
  await find('create sack');
  expect((await hrefs())[0]).toBe('/tools/mill/endpoints#sack__create-sack');
  expect(problems).toEqual([]);
});

test("a product's link or page selects it, and neutral pages keep the choice", async ({ page }) => {
  await visit(page, '/');
  await expect(html(page)).toHaveAttribute('data-product', 'the-shop');
  await page.getByRole('link', { name: 'Get Started with depot' }).click();
  await expect(productLinks(page).locator('[aria-current]')).toHaveText('depot NEW');
  await visit(page, '/coverage-explorer');
  await expect(page.getByRole('navigation', { name: 'depot sections' })).toBeVisible();
  await visit(page, '/shop');
  await visit(page, '/coverage-explorer');
  await expect(page.getByRole('navigation', { name: 'shop sections' })).toBeVisible();
});

test('an unknown address offers a way back, without an error', async ({ page, problems }) => {
  await visit(page, '/no/such/page');
  await expect(page).toHaveTitle('Page not found | Docs');
  await page.getByRole('button', { name: 'Search the docs' }).last().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'depot docs' }).click();
  await expect(page).toHaveURL('/depot');
  expect(problems.filter((problem) => !problem.includes('status of 404'))).toEqual([]);
});

for (const [from, to] of [
  ['/shop/?a=1#b', '/shop?a=1#b'],
  ['/index.html', '/'],
  ['/shop.html?a=1#b', '/shop?a=1#b'],
  ['/shop/index.html', '/shop'],
  ['/old/coverage-explorer/detail/7', '/coverage-explorer/detail'],
]) {
  test(`${from} goes on to ${to}`, async ({ page }) => {
    await page.goto(from, { waitUntil: 'commit' });
    await expect.poll(() => page.url().replace(/^http:..[^/]+/, '')).toBe(to);
    await hydrated(page);
    await expect(page).not.toHaveTitle(/not found/);
    await expect(page.locator('main')).toHaveCount(1);
  });
}

test('Back restores the position, and a new page starts at the top', async ({ page }) => {
  await visit(page, '/reference/api');
  const position = () => page.evaluate(() => window.scrollY);
  const entry = page.locator('.entry').last();
  // Until the last entry is measured, the heights above it are guesses.
  await expect(entry).toHaveAttribute('style', /contain-intrinsic/);
  await entry.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  await page.evaluate(
    () => new Promise((done) => requestIdleCallback(() => requestAnimationFrame(done))),
  );
  const { y } = await entry.boundingBox();
  // By the mouse, because Playwright's own click would first scroll the sticky header into view.
  const link = await productLinks(page).getByRole('link', { name: 'depot' }).boundingBox();
  await page.mouse.click(link.x + 10, link.y + 10);
  await expect(page.locator('h1')).toContainText('depot');
  expect(await position()).toBe(0);
  await page.goBack();
  await expect.poll(async () => Math.abs((await entry.boundingBox()).y - y)).toBeLessThanOrEqual(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });
  const menuButton = (page) => page.getByRole('button', { name: 'Open sidebar' });

  test('home shows every product and no sidebar button', async ({ page }) => {
    await visit(page, '/');
    await expect(productLinks(page).getByRole('link')).toHaveCount(3);
    await expect(menuButton(page)).toHaveCount(0);
  });

  test("a page without a sidebar opens the selected product's", async ({ page }) => {
    await visit(page, '/depot');
    await visit(page, '/coverage-explorer');
    await menuButton(page).click();
    await page.keyboard.press('Escape');
    await expect(menuButton(page)).toBeFocused();
    await menuButton(page).click();
    await page.getByRole('dialog').locator('a[href="/depot/reference/api"]').click();
    await expect(page).toHaveURL('/depot/reference/api');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});
