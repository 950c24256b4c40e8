import { readFileSync } from 'node:fs';
import path from 'node:path';
import { searchOf } from '../search/dialog';
import { violations } from '../support/axe';
import { expect, test, visit } from '../support/featuresSite';

const tour = '/guides/markdown-tour';
const copyOf = (site, route) => readFileSync(path.join(site.dir, `${route}.md`), 'utf8');
const meta = (page, name) => page.locator(`meta[name="${name}"], meta[property="${name}"]`);

test("Markdown's extensions, partials and components reach the page and its copy", async ({
  page,
  site,
  problems,
}) => {
  await visit(page, tour);
  const article = page.locator('main article.markdown');
  for (const text of [
    'The flour is einkorn',
    '🍞',
    'Signed by Ines',
    'Score the dough.',
    'Cool it on a rack.',
    'It guides the rise.',
    'Unwrapped from a fence.',
    'They become breadcrumbs.',
    'Scrub the oven',
  ]) {
    await expect.soft(article).toContainText(text);
    expect.soft(copyOf(site, tour)).toContain(text);
  }
  await expect(article).toContainText('The browser is http:');
  await expect(article.getByRole('checkbox', { checked: true })).toHaveCount(1);
  await expect(article.getByRole('cell', { name: '800' })).toHaveCSS('text-align', 'right');
  await expect(article.locator('#burns')).toContainText('Steam scalds.');
  await expect(article.locator('.code .marked')).toHaveText([/Tin/, /Peel/]);
  await expect(article.locator('[data-number]').first()).toHaveAttribute('data-number', '7');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Dark mode' }).click();
  expect(await violations(page)).toEqual([]);

  const { find, hrefs } = searchOf(page);
  await find('pastry chef');
  expect(await hrefs()).toEqual([`${tour}#text`]);
  expect(problems).toEqual([]);
});

test('pictures and files beside a page are published, and links to pages resolve', async ({
  page,
  request,
}) => {
  await visit(page, tour);
  await expect(page.getByRole('img', { name: 'A drawn loaf' })).toHaveJSProperty(
    'naturalWidth',
    80,
  );
  await expect(page.getByRole('img', { name: 'An inline loaf' })).toBeVisible();
  const recipe = await page.getByRole('link', { name: 'the recipe' }).getAttribute('href');
  expect(await (await request.get(recipe)).text()).toBe('Flour, water and salt.\n');
  await page.getByRole('link', { name: 'a plain page' }).click();
  await expect(page).toHaveURL(/\/guides\/plain#ratios$/);
});

test("front matter and <head> set a page's address, metadata, outline and neighbours", async ({
  page,
}) => {
  await visit(page, tour);
  await expect(page).toHaveTitle('A title for the tab');
  await expect(meta(page, 'bakery')).toHaveAttribute('content', 'open');
  await expect(meta(page, 'keywords')).toHaveAttribute('content', 'semolina');
  await expect(meta(page, 'og:image')).toHaveAttribute('content', /\/img\/logo\.svg$/);
  await expect(page.getByRole('navigation', { name: 'On this page' })).toHaveCount(0);
  await expect(page.getByRole('link', { name: /Previous/ })).toContainText('The plain one');
  await expect(page.getByRole('link', { name: /Next/ })).toHaveCount(0);
});

test('a CommonMark page keeps its braces and HTML, and has one title', async ({
  page,
  site,
  problems,
}) => {
  await visit(page, '/guides/plain');
  await expect(page.locator('h1')).toHaveText('A plain page');
  await expect(page.locator('main')).toContainText('Use {water} at 70%, and salt at < 2%.');
  await expect(page.locator('main kbd')).toHaveText('Enter');
  await expect(page.locator('main .code')).toContainText('knead --twice');
  expect(copyOf(site, '/guides/plain')).toContain('```sh\nknead --twice\n```');
  expect(problems).toEqual([]);
});

test("the owner's tags, styles, menus and pages are part of the site", async ({
  page,
  problems,
}) => {
  await visit(page, '/');
  await expect(meta(page, 'oven')).toHaveAttribute('content', 'wood');
  await expect(meta(page, 'yeast')).toHaveAttribute('content', 'wild');
  await expect(page.locator('html')).toHaveCSS('--bakery', 'open');
  await expect(page.locator('header').first()).toContainText('Fresh');
  await page.getByRole('button', { name: 'More' }).hover();
  await page.getByRole('link', { name: 'About' }).click();
  await expect(page.locator('h1')).toHaveText('About the bakery');
  expect(await violations(page)).toEqual([]);
  const { find, hrefs } = searchOf(page);
  await find('watermill');
  expect(await hrefs()).toEqual(['/about#history']);
  expect(problems).toEqual([]);
});
