import { violations } from '../support/axe';
import { expect, test, visit } from '../support/fixtureSite';
import { onSmallScreens, outOfReach } from '../support/reach';
import { indexedPage, searchOf, serveIndex } from './dialog';

for (const [width, colorScheme] of [
  [1440, 'light'],
  [360, 'dark'],
]) {
  test(`passes axe and fits at ${width} px, ${colorScheme}`, async ({ page }) => {
    const { dialog, button, find } = searchOf(page);
    await serveIndex(page);
    await page.setViewportSize({ width, height: 360 });
    await page.emulateMedia({ colorScheme });
    await visit(page, '/');
    await button.click();
    expect(await violations(page)).toEqual([]);
    for (const query of ['zzqqxx', 'loaf']) {
      await find(query);
      expect(await violations(page)).toEqual([]);
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
  });
}

onSmallScreens(() => {
  test('every control of a full dialog can be reached, and its last hit clicked', async ({
    page,
  }) => {
    const { dialog, options, find } = searchOf(page);
    const long = `A loaf of ${'wholeGrain'.repeat(12)}`;
    const sections = { [long]: `${long}. `.repeat(5), 'Slice a loaf': 'Let it cool.' };
    const pages = Array.from({ length: 12 }, (_, at) =>
      indexedPage(`/page-${at}`, long, sections, 'the-depot'),
    );
    await serveIndex(page, pages);
    await visit(page, '/depot');
    await find('loaf');
    await expect(options).toHaveCount(20);
    await expect(dialog.getByRole('button', { name: 'Search all products' })).toBeVisible();
    expect(await outOfReach(dialog)).toEqual([]);
    const href = await options.last().getAttribute('href');
    await options.last().click();
    await expect(page).toHaveURL(href);
  });
});
