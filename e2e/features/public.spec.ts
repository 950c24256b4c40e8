import { readFileSync } from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../core/files/tree';
import { operation } from '../run/sample';
import { expect, sitemapPaths, test, visit } from '../support/featuresSite';

const read = (site, file) => readFileSync(path.join(site.dir, file), 'latin1');
const filesWith = (site, pattern) =>
  listFiles(site.dir).filter((file) => pattern.test(file) || pattern.test(read(site, file)));

// The router's script holds every address of a Docusaurus site, and a page's script its content.
const isScript = (file) => /(^|\/)assets\/js\//.test(file);

test('no byte of the build holds what a marker, an overlay or the lack of a page hides', ({
  site,
}) => {
  expect(filesWith(site, /canary/i)).toEqual([]);
  for (const file of ['reference/api.html', 'openapi/shop.yaml', 'simulator.mjs'])
    expect(read(site, file)).toMatch(/\/orders[^]*\/kites[^]*\/aprons/);
  expect(read(site, 'reference/api/aprons__list-aprons.md')).toContain('Count the aprons');
});

test('an unlisted page is named by no other file', ({ site }) => {
  const others = filesWith(site, /bigbank/i).filter(
    (file) => !isScript(file) && !file.includes('partners/bigbank-7f3a.'),
  );
  expect(others).toEqual([]);
});

test('an unlisted page is in no guess, suggestion or menu, and opens by its address', async ({
  page,
  problems,
}) => {
  for (const address of ['/partners', '/partners/bigbank-7f3b']) {
    await visit(page, address);
    await expect(page.locator('h1')).toHaveText('Page not found');
    // The suggestion comes from a script of its own.
    await page.waitForLoadState('networkidle');
    // The host adds a slash to a folder.
    await expect(page).toHaveURL(new RegExp(`${address}/?$`));
    await expect(page.getByText('Did you mean')).toHaveCount(0);
  }
  await page.setViewportSize({ width: 390, height: 700 });
  await page.getByRole('button', { name: 'Open sidebar' }).click();
  await expect(page.getByRole('dialog')).toContainText('Quickstart');
  await expect(page.getByRole('dialog')).not.toContainText('BigBank');

  await page.goto('/partners/bigbank-7f3a/', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/partners/bigbank-7f3a');
  await expect(page.locator('main')).toContainText('These terms are for one partner.');
  expect(problems.splice(0).filter((problem) => !problem.includes('status of 404'))).toEqual([]);
});

test("an unlisted reference's operations are unlisted too", async ({ page, site }) => {
  expect(sitemapPaths(site.dir).filter((route) => route.includes('/endpoints'))).toEqual([]);
  expect(read(site, 'llms.txt')).not.toContain('/openapi/mill');
  const isOwn = (file) => /tools\/mill\/endpoints|assets\/(blocks|entries|simulator)\//.test(file);
  expect(
    filesWith(site, /mill\/endpoints|\/sacks|createSack/).filter(
      (file) => !isScript(file) && !isOwn(file),
    ),
  ).toEqual([]);

  await visit(page, '/tools/mill/endpoints/sack__create-sack');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await operation(page, 'createSack').button('Run').click();
  await expect(operation(page, 'createSack').status).toHaveText('200');
});
