import { rmSync } from 'node:fs';
import path from 'node:path';
import { listFiles } from '../core/files/tree';
import { serveSite } from '../scripts/start/serveSite';
import { buildTimeout } from './support/builds';
import { addFixtureEndpoint } from './support/fixtureEndpoint';
import { copyProject } from './support/projectCopy';
import { expect, test, visit } from './support/fixtureSite';

const deepField = 'zeppelin__moor-zeppelin--body-crew-captain-callSign';
const guide = (field, anchor = deepField) => `---
title: Airships
---

<ApiRequest operation="moorZeppelin" body={{ ${field}: 'H7' }} />

[Call sign](./reference/api.mdx#${anchor}) and [the end](#the-end).

${'Filler.\n\n'.repeat(40)}## The end

${'Filler.\n\n'.repeat(40)}`;

test.describe.configure({ mode: 'serial', timeout: buildTimeout });
let project, served, firstOutput;

test.beforeAll(async () => {
  test.setTimeout(buildTimeout);
  project = copyProject();
  addFixtureEndpoint(project);
  project.write('docs/airships.mdx', guide('hangarCode'));
  project.write('docs/address.mdx', '# Address\n\n<p>{"Find us at %siteUrl%."}</p>\n');
  const { status, output } = await project.build();
  expect(status, output).toBe(0);
  firstOutput = output;
  served = await serveSite(path.join(project.dir, 'build'));
});

test.afterAll(async () => {
  await served?.close();
  project.remove();
});

async function expectLanded(page, anchor, offset) {
  const target = page.locator(`#${anchor}`);
  await expect(target).toBeVisible();
  const atEnd = () =>
    page.evaluate(() => scrollY + innerHeight >= document.documentElement.scrollHeight - 1);
  expect(await atEnd()).toBe(false);
  await expect
    .poll(async () => Math.abs((await target.boundingBox()).y - offset))
    .toBeLessThanOrEqual(2);
}

test('with no SITE_URL, the build names no host and has no sitemap', () => {
  const files = listFiles(path.join(project.dir, 'build'));
  const named = files.filter((file) =>
    /docs\.example\.com\/|no-address/.test(project.read(`build/${file}`)),
  );
  expect([named, files.includes('sitemap.xml')]).toEqual([[], false]);
  expect(project.read('build/airships.html')).toContain('rel="canonical" href="/airships"');
  expect(project.read('build/llms.txt')).toContain('(/reference/api.md)');
  expect(firstOutput).toContain('Set SITE_URL');
});

test.describe('a link to a field two folds deep opens them', () => {
  test.use({ viewport: { width: 1440, height: 600 } });

  test('on a cold load', async ({ page }) => {
    await visit(page, `${served.url}/reference/api#${deepField}`);
    await expectLanded(page, deepField, 220);
  });

  test('from a guide, without a page load', async ({ page, problems }) => {
    await visit(page, `${served.url}/airships`);
    await page.evaluate(() => (window.samePage = true));
    await page.getByRole('link', { name: 'Call sign' }).click();
    await expectLanded(page, deepField, 220);
    expect(await page.evaluate(() => window.samePage)).toBe(true);
    expect(problems).toEqual([]);
  });

  test('when only the hash changes, and the page is fresh on a return', async ({ page }) => {
    await visit(page, `${served.url}/reference/api`);
    await page.evaluate((hash) => (location.hash = hash), deepField);
    await expectLanded(page, deepField, 220);
    await page.locator('header').getByRole('link', { name: 'Guides' }).click();
    await expect(page.locator('.entry')).toHaveCount(0);
    await page.locator('header').getByRole('link', { name: 'Reference' }).click();
    await expect(page.locator(`#${deepField}`)).toBeAttached();
    await expect(page.locator('details[open]')).toHaveCount(0);
  });
});

test('a link to a field that is gone lands on its parent', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 600 });
  await visit(page, `${served.url}/reference/api#${deepField}s`);
  await expectLanded(page, deepField.replace('-callSign', ''), 220);
});

for (const [reducedMotion, isSmooth] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`a guide's anchor lands at 150 px, ${isSmooth ? 'smoothly' : 'at once under reduced motion'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await visit(page, `${served.url}/airships`);
    await page.evaluate(() => {
      window.stops = new Set();
      addEventListener('scroll', () => window.stops.add(scrollY));
    });
    await page.getByRole('link', { name: 'the end', exact: true }).click();
    await expectLanded(page, 'the-end', 150);
    expect(await page.evaluate(() => window.stops.size > 1)).toBe(isSmooth);
  });
}

test('with a warm cache, a renamed field fails the guide and keeps the last build', async ({
  request,
}) => {
  project.edit('openapi/zeppelins.json', (text) => text.replace('hangarCode', 'mastCode'));
  const { status, output } = await project.build();
  expect(status).toBe(1);
  expect(output).toMatch(/docs\/airships\.mdx:5 <ApiRequest>: body has no field "hangarCode"/);
  expect(output).not.toMatch(/^\W*at .*:\d+/m);
  expect(await (await request.get(`${served.url}/airships`)).text()).toContain('hangarCode');
});

test('one build lists mistakes of every kind with their files and lines, and so does the next', async () => {
  const mistakes = {
    brace: ['A {brace.', 'this is not valid MDX'],
    style: ['<p style="color: red">Red</p>', '<p>: style must be an object'],
    note: ['<Note>Mind this.</Note>', '<Note>: there is no such component'],
    icon: ['<Card icon="rocket" />', '<Card>: there is no icon "rocket"'],
    picture: ['![Map](./map.png)', 'there is no picture ./map.png'],
    file: ['[Gone](./gone.mdx)', 'there is no page ./gone.mdx'],
    route: ['[Gone](/gone)', 'the link /gone leads to no page'],
  };
  project.write('docs/airships.mdx', guide('mastCode', `${deepField}s`));
  project.write('docs/wrong/yaml.mdx', '---\ntitle: a: b\n---\n');
  for (const [name, [text]] of Object.entries(mistakes))
    project.write(`docs/wrong/${name}.mdx`, `# Wrong\n\n${text}\n`);
  for (const cache of ['cold', 'warm']) {
    const { status, stderr } = await project.build();
    expect(status, cache).toBe(1);
    expect(stderr).toMatch(/docs\/airships\.mdx:7: the link \S*callSigns leads to no anchor/);
    expect(stderr).toContain('docs/wrong/yaml.mdx:2: the front matter is not valid YAML');
    for (const [name, [, message]] of Object.entries(mistakes))
      expect(stderr).toContain(`docs/wrong/${name}.mdx:3: ${message}`);
  }
  rmSync(path.join(project.dir, 'docs/wrong'), { recursive: true });
});

test('once mended, pages show the new name, and a cached one the new settings', async ({
  request,
}) => {
  project.write('docs/airships.mdx', guide('mastCode'));
  const bar = "{ themeConfig: { announcementBar: { content: 'Now flying.' } } }";
  project.edit('site.config.ts', (text) => `${text}site.docusaurus = ${bar};\n`);
  const { status, output } = await project.build({ SITE_URL: 'https://docs.bakery.example' });
  expect(status, output).toBe(0);
  expect(output).not.toContain('staging');
  expect(project.read('build/address.html')).toContain('Now flying.');
  expect(project.read('build/address.html')).toContain('Find us at https://docs.bakery.example.');
  for (const route of ['/airships', '/reference/api']) {
    const html = await (await request.get(served.url + route)).text();
    expect([html.includes('mastCode'), html.includes('hangarCode')]).toEqual([true, false]);
  }
});

test('removing a product gives one list of all that still refers to it', async () => {
  project.edit('site.config.ts', (text) => `${text}site.products.pop();\n`);
  project.edit('navigation.ts', (text) => `${text}delete navigation.mill;\n`);
  for (const folder of ['content', 'contracts'])
    rmSync(path.join(project.dir, folder), { recursive: true });
  project.write(
    'docs/sacks.mdx',
    '# Sacks\n\n<ApiRequest contract="mill" operation="getSack" />\n',
  );
  project.write('depot/flour.mdx', '# Flour\n\nAsk [the mill](/tools/mill).\n');
  const { status, stderr } = await project.build();
  expect(status).toBe(1);
  expect(stderr).toMatch(/docs\/sacks\.mdx:3 <ApiRequest>.*mill/);
  expect(stderr).toContain('depot/flour.mdx:3: the link /tools/mill leads to no page.');
});
