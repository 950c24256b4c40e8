import { readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'cheerio';
import MarkdownIt from 'markdown-it';
import { parse as parseYaml } from 'yaml';
import { listContracts } from '../core/products/files/publishedContracts';
import { contractPath, markdownPath } from '../core/products/addresses';

import { pathInVersion } from '../core/products/scope';
import { run } from './support/builds';
import { portal } from './support/ownSite';
import { builtHtml, expect, sitemapPaths, test, visit } from './support/test';

const origin = 'https://docs.example.com';
const read = (site, file) => readFileSync(path.join(site.dir, file), 'utf8');
// Another parser than the one that wrote the copies reads them back.
const markdown = new MarkdownIt({ html: true });
const textsOf = ($, selector) =>
  $(selector)
    .toArray()
    .map((node) => $(node).text().trimEnd());
const wordsOf = (html) =>
  load(html.replaceAll('<', ' <'))
    .text()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const copyButton = (page) => page.getByRole('button', { name: 'Copy as Markdown' });

function* pagesAndCopies(site) {
  for (const route of sitemapPaths(site.dir)) {
    const page = load(builtHtml(site.dir, route));
    const source = read(site, markdownPath(route));
    page('[data-chrome], [aria-hidden=true], script, style, svg').remove();
    yield { route, page, source, copy: load(markdown.render(source)) };
  }
}

test('every route has an advertised copy with all its samples, fields and words', ({ site }) => {
  for (const { route, page, copy } of pagesAndCopies(site)) {
    expect(page('link[rel=alternate][type="text/markdown"]').attr('href')).toBe(
      markdownPath(route),
    );
    expect(textsOf(copy, 'h1'), route).toEqual(textsOf(page, 'main h1'));
    expect(textsOf(copy, 'pre'), route).toEqual(textsOf(page, 'main article pre'));

    const pathsOf = ($, selector, nameOf) =>
      $(selector)
        .toArray()
        .map((row) => [...$(row).parents('li').toArray().reverse(), row].map(nameOf).join(' > '));
    const copied = new Set(
      pathsOf(copy, 'li', (row) => copy(row).find('code, strong').first().text()),
    );
    const fields = pathsOf(page, 'li.field', (row) => page(row).children('.field-name').text());
    expect(
      fields.filter((field) => !copied.has(field)),
      route,
    ).toEqual([]);

    page('pre, .fold > summary, .code-bar, .flow-or').remove();
    const words = new Set(wordsOf(copy.html()));
    const missing = wordsOf(page('main article').html() ?? '').filter((word) => !words.has(word));
    expect(missing, route).toEqual([]);
  }
});

test('no copy holds markup, controls or a relative link', ({ site }) => {
  for (const { route, source, copy } of pagesAndCopies(site)) {
    const tokens = markdown
      .parse(source, {})
      .flatMap((token) => [token, ...(token.children ?? [])]);
    expect(
      tokens.filter(({ type }) => type.startsWith('html')).map(({ content }) => content),
      route,
    ).toEqual([]);
    const links = copy('a')
      .toArray()
      .map(({ attribs }) => attribs.href);
    expect(
      links.filter((link) => !URL.canParse(link)),
      route,
    ).toEqual([]);
    copy('code').remove();
    expect(copy.text(), route).not.toMatch(/\u200b|&#x|^(Copy|Child Properties|:::.*)$|\*\*/m);
  }
});

test('llms.txt lists every copy and contract once, under its product and version', ({ site }) => {
  const $ = load(markdown.render(read(site, 'llms.txt')));
  const listed = $('li > a')
    .toArray()
    .map(({ attribs }) => attribs.href);
  expect(new Set(listed).size).toBe(listed.length);
  for (const route of sitemapPaths(site.dir)) {
    const [, reference] = /(.*)\/object__[^/]*$/.exec(route) ?? [];
    const index = reference ? read(site, markdownPath(reference)) : listed;
    expect(index).toContain(origin + markdownPath(route));
  }
  for (const address of listed)
    expect(read(site, decodeURI(address.slice(origin.length)))).not.toBe('');

  const sectionOf = (file) => $(`a[href="${origin}${file}"]`).closest('ul').prev('h2').text();
  for (const { name, landing } of portal.products) {
    expect(sectionOf(markdownPath(landing))).toBe(name);
  }
  for (const { product, version } of listContracts(portal)) {
    const label = version === 'current' ? '' : ` ${version} (older version)`;
    expect(sectionOf(contractPath(product, version, 'yaml'))).toBe(product.name + label);
  }
});

test('each contract is published whole, valid and alike in both formats', async ({ site }) => {
  const files = [];
  for (const { product, version } of listContracts(portal)) {
    const [yaml, json] = ['yaml', 'json'].map((format) => contractPath(product, version, format));
    expect(parseYaml(read(site, yaml))).toEqual(JSON.parse(read(site, json)));
    expect(read(site, json)).not.toMatch(/"\$ref": "[^#]|%([bB]rand|hosts\.[\w.]+)%/);
    files.push(path.join(site.dir, yaml));
  }
  const env = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const { status, output } = await run('npx', ['redocly', 'lint', '--extends=minimal', ...files], {
    env,
  });
  expect(status, output).toBe(0);
});

test('Copy as Markdown copies the page that is open', async ({ page, context, site, problems }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '/');
  for (const { landing } of portal.products) {
    await page.locator(`a[href="${landing}"]:visible`).first().click();
    await expect(page.locator('link[type="text/markdown"]')).toHaveAttribute(
      'href',
      markdownPath(landing),
    );
    await expect(page.locator('main h1')).toHaveText(
      load(builtHtml(site.dir, landing))('h1').text(),
    );
    const before = await copyButton(page).boundingBox();
    await copyButton(page).press('Enter');
    expect(await page.getByRole('button', { name: 'Copied' }).boundingBox()).toEqual(before);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      read(site, markdownPath(landing)),
    );
  }
  expect(problems).toEqual([]);
});

test('a copy that cannot be fetched says so and leaves the clipboard alone', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.route('**/*.md', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await visit(page, portal.products[0].landing);
  await page.evaluate(() => navigator.clipboard.writeText('mine'));
  await copyButton(page).click();
  await expect(page.getByRole('button', { name: 'Could not copy' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('mine');
  await expect(copyButton(page)).toBeVisible();
});

test("without JavaScript, a reference offers its copy and its own version's contract", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  for (const { product, version } of listContracts(portal)) {
    const route = pathInVersion(product, version, product.reference.operation);
    await page.goto(site.url + route);
    await expect(copyButton(page)).toBeHidden();
    await expect(page.getByRole('link', { name: 'View as Markdown' })).toHaveAttribute(
      'href',
      `${route}.md`,
    );
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download OpenAPI YAML' }).click();
    const saved = readFileSync(await (await download).path(), 'utf8');
    expect(saved).toBe(read(site, contractPath(product, version, 'yaml')));
  }
  await page.close();
});
