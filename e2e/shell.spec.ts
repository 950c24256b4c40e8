import { site as settings } from '../site.config';
import { expect, hydrated, test, visit } from './support/test';

const html = (page) => page.locator('html');
const productLinks = (page) => page.getByRole('navigation', { name: 'Products' });

test('home has its title, hero, banner, cards and metadata', async ({ page }) => {
  await visit(page, '/');
  await expect(page).toHaveTitle('Home | Docs');
  await expect(page.locator('main')).toContainText(
    `Financial Connectivity Starts Here. Integrate, instrument, and extend ${settings.brand}'s products to grow deposits.`,
  );
  await expect(page.getByRole('link', { name: 'Read more' })).toHaveAttribute('target', '_blank');
  await expect(page.getByRole('link', { name: 'Explore coverage' })).toHaveAttribute(
    'href',
    '/coverage-explorer',
  );
  await expect(page.getByRole('link', { name: 'Console sign-up' })).toHaveAttribute(
    'href',
    `${settings.hosts.production.console}/signup`,
  );
  await expect(page.locator('meta[property="og:type"]')).toHaveAttribute('content', 'website');
  await expect(page.locator('meta[name=description]')).toHaveAttribute(
    'content',
    `Learn and explore our guides to see how to integrate ${settings.brand} into your product with ease`,
  );
  await expect(productLinks(page)).toBeHidden();
});

test("a product's link or page selects it, and neutral pages keep the choice", async ({ page }) => {
  await visit(page, '/');
  await expect(html(page)).toHaveAttribute('data-product', 'user-link');
  await page.getByRole('link', { name: 'Get Started with paylink' }).click();
  await expect(productLinks(page).locator('[aria-current]')).toHaveText('paylink NEW');
  await visit(page, '/coverage-explorer');
  await expect(page.getByRole('navigation', { name: 'paylink sections' })).toBeVisible();
  await visit(page, '/userlink');
  await visit(page, '/coverage-explorer');
  await expect(page.getByRole('navigation', { name: 'userlink sections' })).toBeVisible();
});

test('an unknown address offers a way back, without an error', async ({ page, problems }) => {
  await visit(page, '/no/such/page');
  await expect(page).toHaveTitle('Page not found | Docs');
  await page.getByRole('button', { name: 'Search the docs' }).last().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'paylink docs' }).click();
  await expect(page).toHaveURL('/paylink');
  expect(problems.filter((problem) => !problem.includes('status of 404'))).toEqual([]);
});

for (const [from, to] of [
  ['/userlink/?a=1#b', '/userlink?a=1#b'],
  ['/index.html', '/'],
  ['/userlink.html?a=1#b', '/userlink?a=1#b'],
  ['/userlink/index.html', '/userlink'],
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
  const link = await productLinks(page).getByRole('link', { name: 'paylink' }).boundingBox();
  await page.mouse.click(link.x + 10, link.y + 10);
  await expect(page.locator('h1')).toContainText('paylink');
  expect(await position()).toBe(0);
  await page.goBack();
  await expect.poll(async () => Math.abs((await entry.boundingBox()).y - y)).toBeLessThanOrEqual(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });
  const menuButton = (page) => page.getByRole('button', { name: 'Open sidebar' });

  test('home shows both products and no sidebar button', async ({ page }) => {
    await visit(page, '/');
    await expect(productLinks(page).getByRole('link')).toHaveCount(2);
    await expect(menuButton(page)).toHaveCount(0);
  });

  test("a page without a sidebar opens the selected product's", async ({ page }) => {
    await visit(page, '/paylink');
    await visit(page, '/coverage-explorer');
    await menuButton(page).click();
    await page.keyboard.press('Escape');
    await expect(menuButton(page)).toBeFocused();
    await menuButton(page).click();
    await page.getByRole('dialog').locator('a[href="/paylink/reference/api"]').click();
    await expect(page).toHaveURL('/paylink/reference/api');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});
