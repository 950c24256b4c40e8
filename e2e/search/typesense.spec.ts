import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readPage } from '../../core/pages/readPage';
import { extractRecords } from '../../core/search/extract/extractRecords';
import { readIndexedPages, writeIndexFiles } from '../../core/search/files/indexFiles';
import { serveSite } from '../../scripts/start/serveSite';
import { violations } from '../support/axe';
import { buildTimeout, npmRun } from '../support/builds';
import { builtFixture, expect, test, visit } from '../support/fixtureSite';
import { searchOf } from './dialog';
import { adminKey, startTypesense } from './typesenseServer';

const [alias, searchKey, builtUrl] = [
  'portal-site-test',
  'portal-test-search-key',
  'http://127.0.0.1:9',
];
const settings = {
  TYPESENSE_COLLECTION: alias,
  TYPESENSE_SEARCH_KEY: searchKey,
  TYPESENSE_ADMIN_KEY: adminKey,
};
const markup = '<img src=x onerror=alert(1)> & <mark>';
const article = (product) => `<main><article><h1>Bread of ${product}</h1>
  <h2 id="rye">Pumpernickel</h2><p>Set wholeGrainRatio. ${markup.replaceAll('<', '&lt;')}
  <h2 id="wheat">Baguette</h2><p>Long.</article></main>`;
let typesense, site, built, dir, keyId;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name));

test.beforeAll(async () => {
  test.setTimeout(buildTimeout);
  typesense = await startTypesense();
  built = await builtFixture('typesense', {
    ...settings,
    TYPESENSE_URL: builtUrl,
    BASE_URL: '/portal',
  });
  // The server's port is known only now, so a copy of the build is pointed at it.
  dir = mkdtempSync(path.join(tmpdir(), 'typesense-'));
  cpSync(built, dir, { recursive: true });
  for (const file of filesIn(path.join(dir, 'assets', 'js'))) {
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(builtUrl, typesense.url));
  }
  // Both landings get known text, so that these tests hold for any content.
  const { pages, ...build } = readIndexedPages(dir);
  const landings = pages.filter((page) => ['/shop', '/depot'].includes(page.path));
  landings.forEach((page) =>
    Object.assign(page, extractRecords(readPage(article(page.product), () => undefined))),
  );
  writeIndexFiles(dir, { ...build, pages });

  const env = { ...settings, TYPESENSE_URL: typesense.url };
  const { status, output } = await npmRun('search:publish', ['--out-dir', dir], { env });
  expect(status, output).toBe(0);
  const key = {
    description: alias,
    value: searchKey,
    actions: ['documents:search'],
    collections: [alias],
  };
  keyId = (await typesense.admin('POST', '/keys', key)).id;
  site = await serveSite(dir, { baseUrl: '/portal/' });
});
test.beforeEach(() => Object.assign(typesense, { requests: [], intercept: undefined }));
test.afterAll(async () => {
  await typesense.admin('DELETE', `/keys/${keyId}`);
  await typesense.close(alias);
  await site?.close();
  if (dir) rmSync(dir, { recursive: true });
});

test('the build holds the search key and never the admin key', () => {
  const holding = (key) => filesIn(built).filter((file) => readFileSync(file).includes(key));
  expect(holding(searchKey)).not.toEqual([]);
  expect(holding(adminKey)).toEqual([]);
});

test('the dialog sends one GET with the search key, and a hit keeps BASE_URL', async ({
  page,
  problems,
}) => {
  const { dialog, options, find, hrefs } = searchOf(page);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await visit(page, `${site.url}/`);
  await find('pumpernickel');
  expect((await hrefs()).sort()).toEqual(['/portal/depot#rye', '/portal/shop#rye']);
  expect(typesense.requests).toMatchObject([{ method: 'GET', key: searchKey }]);
  const { pathname, searchParams } = typesense.requests[0].url;
  expect(pathname).toBe(`/collections/${alias}/documents/search`);
  expect(searchParams.get('q')).toBe('pumpernickel');
  expect(searchParams.get('query_by')).toMatch(/hierarchy\.lvl0.*hierarchy\.lvl5,content/);
  expect(asked.filter((url) => url.includes('search-index'))).toEqual([]);

  await expect(options.first().locator('mark')).toHaveText('Pumpernickel');
  await expect(options.first()).toContainText(markup);
  await dialog
    .getByRole('group', { name: /the-depot/ })
    .getByRole('option')
    .click();
  await expect(page).toHaveURL(`${site.url}/depot#rye`);
  await expect(dialog).toBeHidden();
  await expect(page.locator('main article')).toBeVisible();
  await find('what is the grain ratio');
  expect(await hrefs()).toEqual(['/portal/depot#rye']);
  expect(problems).toEqual([]);
});

test('a dash or a slash is no operator, and a mark never cuts an escape', async ({ page }) => {
  const { dialog, options, find } = searchOf(page);
  await visit(page, `${site.url}/shop`);
  await find('set=-wholeGrainRatio');
  await expect(options).toHaveText([/Pumpernickel/]);
  await find('/');
  await expect(dialog).toContainText('No results found');
  await find('pumpernickel am');
  await expect(options.first()).toContainText(markup);
});

for (const [fault, intercept] of [
  ['is down', () => undefined],
  ['never answers', () => new Promise(() => {})],
  ['refuses the key', (request, ask) => ask({ ...request, key: 'revoked' })],
  ['answers something else', () => [200, {}]],
]) {
  test(`when Typesense ${fault}, the error offers the embedded index`, async ({ page }) => {
    const { dialog, input, options, error, find, hrefs } = searchOf(page);
    typesense.intercept = intercept;
    await visit(page, `${site.url}/shop`);
    await find('pumpernickel');
    await expect(error).toBeVisible();
    await dialog.getByRole('button', { name: 'Search the built-in index instead' }).click();
    await expect(options).toHaveCount(1);
    await expect(input).toBeFocused();
    expect(await hrefs()).toEqual(['/portal/shop#rye']);
  });
}

test("the theme's search page finds, shows text as text, and passes axe", async ({
  page,
  problems,
}) => {
  await visit(page, `${site.url}/search?q=pumpernickel`);
  const results = page.locator('main article');
  await expect(results).toHaveCount(2);
  await expect(results.first()).toContainText(markup);
  await expect(results.locator('img')).toHaveCount(0);
  for (const [width, colorScheme] of [
    [1440, 'light'],
    [360, 'dark'],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.reload();
    await expect(results).toHaveCount(2);
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  }
  await results.first().getByRole('link').click();
  await expect(page).toHaveURL(/\/portal\/(shop|depot)#rye$/);
  expect(problems).toEqual([]);
});

test("the theme's search page does not spin for ever", async ({ page }) => {
  typesense.intercept = () => [503, { message: 'Not Ready' }];
  await visit(page, `${site.url}/search?q=pumpernickel`);
  await page.getByRole('alert').getByRole('button', { name: 'Open the search dialog' }).click();
  await expect(searchOf(page).input).toBeFocused();
});
