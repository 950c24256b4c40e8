import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { searchOf } from '../search/dialog';
import { violations } from '../support/axe';
import { buildLog, expect, sitemapPaths, test, visit } from '../support/featuresSite';

const read = (site, file) => readFileSync(path.join(site.dir, file), 'utf8');
const frame = (page, name) => page.locator(`.code[data-sample="${name}"]`);

test('fences mark and number lines, and colour any Prism language', async ({
  page,
  site,
  problems,
}) => {
  await visit(page, '/guides/features');
  await expect(frame(page, 'knead.js').locator('.marked')).toHaveText([/fold\(1\)/, /fold\(3\)/]);
  await expect(frame(page, 'knead.js').locator('[data-number]')).toHaveCount(3);
  await expect(frame(page, 'ruby').locator('.marked')).toHaveText(/puts "proofed"/);
  await expect(page.locator('main')).not.toContainText('highlight-next-line');
  for (const language of ['java', 'ruby', 'php', 'csharp', 'http', 'diff']) {
    await expect(frame(page, language).locator('code span[class]').first(), language).toBeVisible();
  }
  expect(read(site, 'guides/features.md')).toContain('fold(1);\nfold(2);\nfold(3);\n');
  expect(problems).toEqual([]);
});

test("the theme's components work, follow the mode, and reach search and the copy", async ({
  page,
  site,
}) => {
  await visit(page, '/guides/features?flour=spelt');
  await expect(page.getByText('Spelt is nutty.')).toBeVisible();
  await expect(page.getByText('const levain = true;')).toBeVisible();
  await expect(page.locator('.docusaurus-mermaid-container svg')).toContainText('Bake');
  await expect(page.getByRole('img', { name: 'A loaf' })).toHaveAttribute('src', /light$/);
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Dark mode' }).click();
  await expect(page.getByRole('img', { name: 'A loaf' })).toHaveAttribute('src', /dark$/);

  const { find, hrefs } = searchOf(page);
  await find('levain');
  expect((await hrefs())[0]).toMatch(/^\/guides\/features#/);
  for (const text of ['const levain = true;', 'Rye is dense.', 'Spelt is nutty.', 'Wear gloves.']) {
    expect(read(site, 'guides/features.md')).toContain(text);
  }
});

test('edit links, the last update and the settings of the theme are shown', async ({ page }) => {
  const editLink = page.getByRole('link', { name: 'Edit this page' });
  await visit(page, '/guides/features');
  await expect(editLink).toHaveAttribute('href', 'https://git.example.com/elsewhere');
  await expect(page.locator('main')).toContainText('Last updated: Mar 4, 2026, The bakery');
  await expect(page.locator('nav').getByRole('link', { name: 'A lesser heading' })).toHaveCount(0);
  await expect(page.getByText('The ovens are new.')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toContainText(/Recipes/);
  await expect(page.getByRole('contentinfo')).toContainText('© The bakery');
  await visit(page, '/depot');
  await expect(page.locator('main')).toContainText('Last updated: Feb 3, 2026, The depot');
  await expect(editLink).toHaveAttribute(
    'href',
    'https://git.example.com/bakery/docs/edit/main/depot/index.mdx',
  );
});

test("a page outside the navigation has its product's sidebar, and the build warns", async ({
  page,
}) => {
  await visit(page, '/guides/features');
  await expect(page.getByRole('navigation', { name: 'Pages', exact: true })).toContainText(
    'Quickstart',
  );
  const log = readFileSync(buildLog, 'utf8');
  expect(log).toMatch(/guides\/features.*navigation\.ts/);
  expect(log).toContain('themeConfig.navbar.hideOnScroll is ignored');
});

test('an unlisted page opens, and nothing lists it; a draft is not built', async ({
  page,
  site,
}) => {
  await visit(page, '/guides/unlisted');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await expect(page.locator('main')).toContainText('This page is unlisted.');
  await expect(page.locator('main h1')).toHaveClass(/visually-hidden/);
  const { find, options } = searchOf(page);
  await find('pumpernickel');
  await expect(options).toHaveCount(0);
  for (const file of ['sitemap.xml', 'llms.txt', 'llms-full.txt']) {
    expect(read(site, file)).not.toMatch(/unlisted|Pumpernickel/);
  }
  expect(existsSync(path.join(site.dir, 'guides/draft.html'))).toBe(false);
});

test('the blog opens from the header, and is searched', async ({ page, problems }) => {
  await visit(page, '/');
  const { find, hrefs } = searchOf(page);
  await find('focaccia');
  expect(await hrefs()).toEqual(['/blog/2026/03/04/new-ovens']);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'News' }).first().click();
  await page.locator('main').getByRole('link', { name: 'New ovens' }).first().click();
  await expect(page.locator('h1')).toHaveText('New ovens');
  await expect(page.locator('main pre')).toHaveText('heat(250);');
  expect(problems).toEqual([]);
});

test('a second language has its own pages, texts and search', async ({ page, problems }) => {
  const { find, hrefs } = searchOf(page);
  await visit(page, '/fr/guides/ovens');
  await expect(page.locator('h1')).toHaveText('Fours');
  await expect(page.getByRole('button', { name: 'Copier en Markdown' })).toBeVisible();
  await find('brûlant');
  expect(await hrefs()).toEqual(['/fr/guides/ovens#chaleur']);
  await visit(page, '/guides/ovens');
  await find('brûlant');
  expect(await hrefs()).toEqual([]);
  expect(problems).toEqual([]);
});

test('without a provider list there is no coverage page, tab or card', async ({ page, site }) => {
  expect(sitemapPaths(site.dir).join()).not.toContain('coverage');
  for (const route of ['/', '/shop']) {
    await visit(page, route);
    await expect(page.locator('body')).not.toContainText(/coverage/i, { useInnerText: true });
  }
});
