import { npmRun } from '../support/builds';
import { expect, sitemapPaths, test, visit } from '../support/test';

const menuOf = (page) => page.locator('header summary', { hasText: 'Version' });

test("paylink's v1 is a version with its own contract", async ({ page, problems }) => {
  await visit(page, '/paylink/reference/api#account__get-account');
  await expect(page.locator('article')).not.toContainText('connectionStatus');
  await menuOf(page).click();
  await page.getByRole('list', { name: 'Versions' }).getByRole('link', { name: 'v1' }).click();
  await expect(page).toHaveURL('/paylink/v1/reference/api#account__get-account');
  await expect(page.locator('#account__get-account')).toBeInViewport();
  await expect(page.locator('article')).toContainText('connectionStatus');
  await expect(page.locator('#action__review-suggestion')).toHaveCount(0);
  expect(problems).toEqual([]);
});

test('only a product with a frozen version has the menu', async ({ page, site }) => {
  const hasFrozenUserlink = sitemapPaths(site.dir).some((route) => /.\/userlink$/.test(route));
  for (const [route, count] of [
    ['/paylink', 1],
    ['/products/switch/implementation', 1],
    ['/userlink', Number(hasFrozenUserlink)],
    ['/coverage-explorer', 0],
  ]) {
    await visit(page, route);
    await expect(menuOf(page), route).toHaveCount(count);
  }
});

test('the migration page shows what api:diff prints', async ({ page }) => {
  const files = ['openapi/versions/paylink-v1.yaml', 'openapi/paylink.yaml'];
  const { stdout } = await npmRun('api:diff', files);
  expect(stdout).toMatch(/^Breaking.*`connectionStatus` was removed.*\nCompatible/s);
  const printed = stdout
    .replace(/^(- | +)|`/gm, '')
    .split('\n')
    .filter(Boolean);

  await visit(page, '/paylink/guides/migrate-to-v2');
  await expect(page.locator('.api-diff :is(strong, summary > span, details li)')).toHaveText(
    printed,
  );
});
