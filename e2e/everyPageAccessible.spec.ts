import { violations } from './support/axe';
import { expect, sitemapPaths, test, visit } from './support/test';

test.describe.configure({ mode: 'parallel', timeout: 1_200_000 });

for (const colorScheme of ['light', 'dark']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('axe finds nothing on any route', async ({ page, site }) => {
      for (const route of [...sitemapPaths(site.dir), '/no-such-page']) {
        await visit(page, route);
        expect.soft(await violations(page), route).toEqual([]);
      }
    });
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

test('every page fits the width of a printed sheet, without its navigation', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 720, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  for (const route of sitemapPaths(site.dir)) {
    await page.goto(route);
    const cutOff = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('main pre, main div:has(> table)')]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.outerHTML.slice(0, 100)),
    );
    expect.soft(cutOff, route).toEqual([]);
    await expect.soft(page.locator('nav:visible'), route).toHaveCount(0);
  }
});
