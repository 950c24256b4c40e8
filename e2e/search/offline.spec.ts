import { expect, hydrated, test, visit } from '../support/fixtureSite';
import { indexedPage, searchOf, serveIndex } from './dialog';

const target = '/guides/get-started';

/** Nothing is prefetched, so that no other page is at hand. */
async function openShop(page, release) {
  await serveIndex(page, [indexedPage(target, 'Rye', { 'Bake a loaf': 'Heat it.' })], release);
  await page.route('**/assets/js/*', (route) =>
    route.request().resourceType() === 'script' ? route.continue() : route.abort(),
  );
  await visit(page, '/shop');
  await page.evaluate(() => (window.isFirstLoad = true));
}

async function expectStayed(page) {
  await expect(page.getByRole('alert')).toContainText('You may be offline');
  await expect(page).toHaveURL('/shop');
  await expect(page.locator('html')).not.toHaveAttribute('data-loading');
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
}

for (const [fault, cut, mend] of [
  [
    'offline',
    (page) => page.context().setOffline(true),
    (page) => page.context().setOffline(false),
  ],
  [
    'on a network that reaches nothing',
    (page) => page.route('**', (route) => route.abort()),
    (page) => page.unrouteAll(),
  ],
]) {
  test(`${fault}, a link keeps the page and says why, and works later`, async ({ page }) => {
    await openShop(page);
    const link = page.locator(`nav[aria-label=Pages] a[href="${target}"]`);
    await cut(page);
    await link.click();
    await expectStayed(page);
    await mend(page);
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await hydrated(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

for (const release of ['', 'newer']) {
  test(`offline, a hit${release && ' of a newer build'} keeps the page and says why`, async ({
    page,
    context,
  }) => {
    await openShop(page, release);
    await searchOf(page).find('loaf');
    await context.setOffline(true);
    await page.keyboard.press('Enter');
    await expectStayed(page);
  });
}
