import { builtHtml, sitemapPaths, visit } from '../support/test';
import { expect, test } from './test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('copying a request is sent with its name and the language shown', async ({
  page,
  build,
  delivered,
}) => {
  const path = sitemapPaths(build).find((route) =>
    /<pre[^>]* data-for-language/.test(builtHtml(build, route)),
  );
  await visit(page, path);
  await delivered(1);
  await page.locator('[data-choose=language][value=python]:visible').first().click();
  const request = page.locator('.code:has(pre[data-for-language]):visible').first();
  await request.locator('button[data-copy]').click();

  const sample = await request.getAttribute('data-sample');
  expect(sample).toBeTruthy();
  expect((await delivered(3)).slice(1)).toMatchObject([
    { name: 'Preference Changed', preference: 'language', value: 'python' },
    { name: 'Sample Copied', sample, language: 'python', path },
  ]);
});

test('copying a page as Markdown is sent', async ({ page, build, delivered }) => {
  const path = sitemapPaths(build).find((route) =>
    builtHtml(build, route).includes('Copy as Markdown'),
  );
  await visit(page, path);
  await page.getByRole('button', { name: 'Copy as Markdown' }).click();

  expect((await delivered(2)).slice(1)).toMatchObject([{ name: 'Markdown Copied', path }]);
});
