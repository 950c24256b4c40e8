import { readFileSync } from 'node:fs';
import { expect, test, visit } from '../support/featuresSite';

test('a wordmark keeps its shape in each mode, beside a favicon and a font of the owner’s', async ({
  page,
}) => {
  await visit(page, '/shop');
  const mark = page.getByRole('banner').getByRole('img', { name: /bakery/i });
  await expect(mark).toHaveAttribute('src', '/img/wordmark.svg');
  expect((await mark.boundingBox()).width).toBe(120);
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', '/img/wordmark-dark.svg');
  await expect(page.locator('link[as=font][href*=inter]')).toHaveCount(0);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await expect(mark).toHaveAttribute('src', '/img/wordmark-dark.svg');
});

test('a dropdown at the end of the header fits, and footer columns stand beside ours', async ({
  page,
}) => {
  await visit(page, '/shop');
  await page.locator('.owner-items > .dropdown').last().hover();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1440);
  const [ours, theirs] = [/links$/, 'Elsewhere links'].map((name) =>
    page.getByRole('contentinfo').getByRole('navigation', { name }).first(),
  );
  const fontOf = (column) =>
    column
      .getByRole('link')
      .first()
      .evaluate((link) => getComputedStyle(link).font);
  expect(await fontOf(theirs)).toBe(await fontOf(ours));
});

test('two announcements stand apart, and one may lead to a page of the site', async ({ page }) => {
  await visit(page, '/');
  const [first, second] = await Promise.all(
    ['Ovens are explained.', 'Returns are free.'].map((text) =>
      page.locator('p', { hasText: text }).boundingBox(),
    ),
  );
  expect(
    Math.max(second.x - first.x - first.width, second.y - first.y - first.height),
  ).toBeGreaterThan(4);
  await page.getByRole('link', { name: 'Read more' }).first().click();
  await expect(page).toHaveURL(/\/guides\/ovens$/);
});

test('a group folds until one of its pages is open, and a tab of the owner’s has its own sidebar', async ({
  page,
}) => {
  const sidebar = page.getByRole('navigation', { name: 'Pages' });
  await visit(page, '/shop');
  await expect(sidebar.getByRole('link', { name: 'Cleaning' })).toBeHidden();
  await sidebar.getByText('In the bakehouse').click();
  await sidebar.getByRole('link', { name: 'Cleaning' }).click();
  await expect(sidebar.getByRole('link', { name: 'Cleaning' })).toHaveAttribute('aria-current');

  const tabs = page.getByRole('navigation', { name: /sections$/ });
  await tabs.getByRole('link', { name: 'Tools' }).click();
  await expect(tabs.locator('[aria-current]')).toHaveText('Tools');
  await expect(sidebar).toContainText('In a browser');
  await expect(sidebar.getByRole('link')).toHaveText(['Test a redirect']);
});

test('a wrapped component, an MDX component and a card’s own icon show, and steps are a list', async ({
  page,
  request,
  problems,
}) => {
  await visit(page, '/guides/own');
  await expect(page.getByText('Open from six.')).toBeVisible();
  await expect(page.locator('mark')).toHaveText('Seeded');
  await expect(page.locator('article img')).toHaveAttribute('src', '/img/logo.svg');
  expect(await (await request.get('/guides/own.md')).text()).toMatch(
    /1\. +\*\*Knead[^]*2\. +\*\*Bake/,
  );
  expect(problems).toEqual([]);
});

test('the sitemap has the date of a page’s last update', ({ site }) => {
  expect(readFileSync(`${site.dir}/sitemap.xml`, 'utf8')).toContain(
    '/depot</loc><lastmod>2026-02-03',
  );
});
