import { readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'cheerio';
import { expect, test, visit } from '../support/test';

const entry = '/changelog/2026/06/30/paylink-v2';

test('the footer leads to the changelog, and an entry to the reference', async ({
  page,
  problems,
}) => {
  await visit(page, '/');
  await page.locator('footer').getByRole('link', { name: 'Changelog' }).click();
  await expect(page.locator('main')).toContainText('connectionStatus');
  await page.getByRole('link', { name: 'paylink v2' }).click();
  await expect(page).toHaveURL(entry);
  await page.getByRole('link', { name: 'GET /pay-link/action-history' }).click();
  await expect(page.locator('#action__list-action-history')).toBeInViewport();
  expect(problems).toEqual([]);
});

test('an entry is in both feeds and in llms.txt', ({ site }) => {
  const read = (file) => readFileSync(path.join(site.dir, file), 'utf8');
  for (const [file, content] of [
    ['rss.xml', 'item content\\:encoded'],
    ['atom.xml', 'entry content'],
  ]) {
    const html = load(load(read(`changelog/${file}`), { xml: true })(content).text());
    expect(html('h2').first().text()).toContain('Breaking changes');
    expect(html('a').attr('href')).toMatch(/^https?:.*\/paylink\/guides\/migrate-to-v2$/);
  }
  expect(read('llms.txt')).toContain(`${entry}.md`);
  expect(read(`${entry}.md`)).toContain('`connectionStatus`');
});
