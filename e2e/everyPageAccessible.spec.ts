import { colourRules, violations } from './support/axe';
import { expect, sitemapPaths, test, visit } from './support/test';

test.describe.configure({ mode: 'parallel', timeout: 1_200_000 });

const cutOffInPrint = () =>
  [document.documentElement, ...document.querySelectorAll('main pre, main div:has(> table)')]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.outerHTML.slice(0, 100));

// One visit serves the three checks, and each worker takes half of the routes.
for (const half of [0, 1]) {
  test(`every page passes axe in both modes and fits a printed sheet, ${half + 1} of 2`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => localStorage.clear());
    const routes = [...sitemapPaths(site.dir), '/no-such-page'];
    for (const route of routes.filter((_, index) => index % 2 === half)) {
      await page.setViewportSize({ width: 1440, height: 900 });
      await page.emulateMedia({ media: 'screen', colorScheme: 'light', reducedMotion: 'reduce' });
      await visit(page, route);
      expect.soft(await violations(page), route).toEqual([]);

      await page.getByRole('button', { name: 'Dark mode' }).dispatchEvent('click');
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      expect.soft(await violations(page, colourRules), `${route}, dark`).toEqual([]);

      await page.emulateMedia({ media: 'print' });
      await page.setViewportSize({ width: 720, height: 1000 });
      expect.soft(await page.evaluate(cutOffInPrint), route).toEqual([]);
      await expect.soft(page.locator('nav:visible'), route).toHaveCount(0);
    }
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every page shows its content, with all platforms', async ({ page, site }) => {
    for (const route of sitemapPaths(site.dir)) {
      await page.goto(route);
      await expect.soft(page.locator('main h1'), route).toBeVisible();
      await expect.soft(page.locator('[data-for-platform]:not(:visible)'), route).toHaveCount(0);
    }
  });
});
