import { readFileSync } from 'node:fs';
import { settings, visit } from '../support/fixtureSite';
import { browseTo, expect, depot, test, themeToggle, shop } from './test';

const question = (page) => page.getByRole('group', { name: 'Was this page helpful?' });

test('choosing a product or a preference is sent', async ({ page, delivered }) => {
  await visit(page, '/');
  await delivered(1);
  await themeToggle(page).click();
  await page.locator(`main a[href="${depot}"]`).first().click();

  expect((await delivered(4)).slice(1)).toMatchObject([
    { name: 'Preference Changed', preference: 'theme', value: 'dark', darkMode: true },
    { name: 'Product Selected', product: 'the-depot', pageTitle: 'Home | Docs', path: '/' },
    { type: 'page-view', path: depot },
  ]);
});

test('following a link to another site is sent', async ({ page, delivered }) => {
  await visit(page, '/');
  await delivered(1);
  await page.evaluate(() => addEventListener('click', (click) => click.preventDefault()));
  await page.locator('header a[href$="/signup"]').first().click();

  expect((await delivered(2)).slice(1)).toMatchObject([
    { name: 'Link Followed', url: `${settings.hosts.production.console}/signup` },
  ]);
});

test('each page takes one answer to "Was this page helpful?"', async ({ page, delivered }) => {
  await visit(page, shop);
  await question(page).getByRole('button', { name: 'No' }).focus();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Thanks for telling us.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'No', exact: true, pressed: true })).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await browseTo(page, depot);
  await question(page).getByRole('button', { name: 'Yes' }).click();

  expect((await delivered(4)).filter(({ name }) => name === 'Page Feedback')).toMatchObject([
    { helpful: false, path: shop },
    { helpful: true, path: depot },
  ]);
});

for (const colorScheme of ['light', 'dark']) {
  test(`the question and the footer's choice pass axe on a phone, in ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await visit(page, shop);
    await question(page).getByRole('button', { name: 'Yes' }).click();
    await page.evaluate(readFileSync(require.resolve('axe-core'), 'utf8'));
    const { violations } = await page.evaluate(() =>
      window.axe.run('footer, [role=group]:has([aria-live])'),
    );

    expect(violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}
