import { readFileSync } from 'node:fs';
import { site } from '../../site.config';
import { visit } from '../support/test';
import { browseTo, expect, paylink, test, themeToggle, userlink } from './test';

const question = (page) => page.getByRole('group', { name: 'Was this page helpful?' });

test('choosing a product or a preference is sent', async ({ page, delivered }) => {
  await visit(page, '/');
  await delivered(1);
  await themeToggle(page).click();
  await page.locator(`main a[href="${paylink}"]`).first().click();

  expect((await delivered(4)).slice(1)).toMatchObject([
    { name: 'Preference Changed', preference: 'theme', value: 'dark', darkMode: true },
    { name: 'Product Selected', product: 'pay-link', pageTitle: 'Home | Docs', path: '/' },
    { type: 'page-view', path: paylink },
  ]);
});

test('following a link to another site is sent', async ({ page, delivered }) => {
  await visit(page, '/');
  await delivered(1);
  await page.evaluate(() => addEventListener('click', (click) => click.preventDefault()));
  await page.locator('header a[href$="/signup"]').first().click();

  expect((await delivered(2)).slice(1)).toMatchObject([
    { name: 'Link Followed', url: `${site.hosts.production.console}/signup` },
  ]);
});

test('each page takes one answer to "Was this page helpful?"', async ({ page, delivered }) => {
  await visit(page, userlink);
  await question(page).getByRole('button', { name: 'No' }).focus();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Thanks for telling us.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'No', exact: true, pressed: true })).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await browseTo(page, paylink);
  await question(page).getByRole('button', { name: 'Yes' }).click();

  expect((await delivered(4)).filter(({ name }) => name === 'Page Feedback')).toMatchObject([
    { helpful: false, path: userlink },
    { helpful: true, path: paylink },
  ]);
});

for (const colorScheme of ['light', 'dark']) {
  test(`the question and the footer's choice pass axe on a phone, in ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await visit(page, userlink);
    await question(page).getByRole('button', { name: 'Yes' }).click();
    await page.evaluate(readFileSync(require.resolve('axe-core'), 'utf8'));
    const { violations } = await page.evaluate(() =>
      window.axe.run('footer, [role=group]:has([aria-live])'),
    );

    expect(violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}
