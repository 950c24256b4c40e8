import { readdirSync } from 'node:fs';
import path from 'node:path';
import { load } from 'cheerio';
import { parseDocument, visit as visitYaml } from 'yaml';
import { serveSite } from '../scripts/start/serveSite';
import { violations } from './support/axe';
import { buildTimeout, npmRun, run } from './support/builds';
import { copyProject } from './support/projectCopy';
import { builtHtml, expect, sitemapPaths, test as base, visit } from './support/fixtureSite';

const version = '0.9-frozen';
/** Marks every edit after the freeze. It is no real word, so that search finds nothing like it. */
const later = 'zqxjkvw';
const probe = `---
title: Probe
description: Reads one of everything that a page can read.
---

import Note from '../docs/_probe/note.mdx';

<Note />

<Code file="../docs/_probe/sample.txt" />

<ContractDescription contract="shop" />

<ApiDiff from="${version}" />

## Last heading
`;

function editEverythingCurrent(project) {
  const filesIn = (folder, pattern) =>
    readdirSync(path.join(project.dir, folder), { recursive: true })
      .map((file) => path.join(folder, file))
      .filter((file) => pattern.test(file) && !file.startsWith(path.join('openapi', 'versions')));
  for (const file of [...filesIn('docs', /\.(mdx|txt)$/), ...filesIn('depot', /\.mdx$/)]) {
    project.edit(file, (text) => `${text}\n\n${later}\n`);
  }
  for (const file of filesIn('openapi', /\.yaml$/)) {
    const contract = parseDocument(project.read(file));
    visitYaml(contract, {
      Pair(_key, { key, value }) {
        if (key.value === 'description' && /\. ?$/.test(value.value)) value.value += ` ${later}`;
      },
    });
    if (contract.has('openapi')) {
      contract.setIn(['info', 'description'], later);
      for (const name of Object.keys(contract.toJS().components.schemas))
        contract.setIn(['components', 'schemas', name, 'description'], later);
      const get = { summary: later, responses: { 204: { description: 'Done.' } } };
      contract.setIn(['paths', `/${later}`], { get });
    }
    project.write(file, contract.toString());
  }
  project.write('depot/reference/newer.mdx', '---\ntitle: Newer\n---\n\nNot in the version.\n');
}

const test = base.extend({
  /** A copy in which two products were frozen, and every current page and contract then edited. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      const project = copyProject();
      const succeeds = ({ status, output }) => expect(status, output).toBe(0);
      try {
        project.write('docs/_probe/note.mdx', 'A shared note.\n');
        project.write('docs/_probe/sample.txt', 'A shared sample.\n');
        project.write('depot/probe.mdx', probe);
        project.edit('openapi/shop.yaml', (text) => {
          const contract = parseDocument(text);
          contract.setIn(['info', 'description'], 'The other contract.');
          return contract.toString();
        });
        succeeds(await project.run('docs:version', ['shop', version]));
        succeeds(await project.run('docs:version', ['depot', version]));
        editEverythingCurrent(project);
        succeeds(await project.build({ SITE_URL: 'https://docs.example.com' }));
        const dir = path.join(project.dir, 'build');
        const running = await serveSite(dir);
        await use({ ...running, dir, project });
        await running.close();
      } finally {
        project.remove();
      }
    },
    { scope: 'worker', timeout: buildTimeout },
  ],
});

const offline = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
const articleOf = (site, route) => load(builtHtml(site.dir, route))('main article').text();
const menuOf = (page) => page.locator('header summary', { hasText: 'Version' });
const choicesOf = (page) => page.getByRole('list', { name: 'Versions' }).getByRole('link');
const bannerOf = (page) => page.getByRole('note', { name: 'Older version' });

test.describe.configure({ mode: 'default' });

test('later edits reach every current page and no frozen one', ({ site }) => {
  const frozen = sitemapPaths(site.dir).filter((route) => route.includes(`/${version}`));
  expect(frozen).toEqual(
    expect.arrayContaining([`/${version}/reference/api`, `/depot/${version}/reference/api`]),
  );
  for (const route of frozen) {
    expect(articleOf(site, route), route).not.toContain(later);
    expect(articleOf(site, route.replace(`/${version}`, '')), route).toContain(later);
  }
  expect(frozen.filter((route) => route.includes('/products/returns'))).toEqual([]);
});

test('a frozen page keeps what it read from outside its folder', ({ site }) => {
  expect(articleOf(site, `/depot/${version}/probe`)).toMatch(
    /A shared note\..*A shared sample\..*The other contract\..*Nothing changed for a client\./s,
  );
  expect(articleOf(site, '/depot/probe')).toContain(`The operation GET /${later} was added.`);
});

test('the frozen contracts are valid OpenAPI', async ({ site }) => {
  const files = ['shop', 'depot'].map((slug) => `openapi/versions/${slug}-${version}.yaml`);
  const options = { cwd: site.project.dir, env: offline };
  const { status, output } = await run(
    'npx',
    ['redocly', 'lint', '--extends=minimal', ...files],
    options,
  );
  expect(status, output).toBe(0);
});

test('docs:version explains a refusal', async ({ site }) => {
  for (const [args, message] of [
    [['depot', version], 'already'],
    [['shop', 'depot'], 'the site uses already'],
    [['barn', 'v9'], 'Use shop or depot or mill'],
  ]) {
    const { status, stderr } = await site.project.run('docs:version', args);
    expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
    expect(stderr).toContain(message);
  }
});

test('api:diff fails on a breaking change only when asked to', async ({ site }) => {
  const [frozen, current] = [`versions/depot-${version}.yaml`, 'depot.yaml'].map((file) =>
    path.join(site.project.dir, 'openapi', file),
  );
  const diff = (...args) => npmRun('api:diff', args);
  expect(await diff(current, frozen)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Breaking changes \(1\)\n\n- The operation .* was removed/),
  });
  expect((await diff(current, frozen, '--fail-on-breaking')).status).toBe(2);
  expect((await diff(frozen, current, '--fail-on-breaking')).status).toBe(0);
  expect(await diff(frozen, 'missing.yaml')).toMatchObject({
    status: 1,
    stderr: 'missing.yaml: there is no such file.\n',
  });
});

test('the menu and the banner keep the page and the anchor', async ({ page, problems }) => {
  await visit(page, '/depot/probe#last-heading');
  await expect(bannerOf(page)).toHaveCount(0);
  await menuOf(page).click();
  await choicesOf(page).filter({ hasText: version }).click();
  await expect(page).toHaveURL(`/depot/${version}/probe#last-heading`);
  await expect(menuOf(page)).toContainText(version);
  await expect(choicesOf(page)).toHaveCount(0);
  await bannerOf(page).getByRole('link').click();
  await expect(page).toHaveURL('/depot/probe#last-heading');
  expect(problems).toEqual([]);
});

test('a version without the page opens at the start of the same section', async ({ page }) => {
  await visit(page, '/depot/reference/newer#gone');
  await menuOf(page).click();
  const choice = choicesOf(page).filter({ hasText: version });
  await expect(choice).toContainText('Does not have this page');
  await choice.click();
  await expect(page).toHaveURL(`/depot/${version}/reference/api`);
});

test('the menu works by keyboard, and closes when the reader leaves it', async ({ page }) => {
  await visit(page, '/reference/api');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await menuOf(page).focus();
  await press('Enter', 'Tab');
  await expect(choicesOf(page).first()).toBeFocused();
  await press('Escape');
  await expect(choicesOf(page)).toHaveCount(0);
  await expect(menuOf(page)).toBeFocused();
  await press('Space', 'Shift+Tab');
  await expect(choicesOf(page)).toHaveCount(0);
  await menuOf(page).focus();
  await press('Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(page).toHaveURL(`/${version}/reference/api`);
  await expect(bannerOf(page)).toContainText(version);
});

test('search stays within the version', async ({ page }) => {
  const search = async (route, query) => {
    await visit(page, route);
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Search the docs' }).fill(query);
  };
  const hits = page.getByRole('listbox', { name: 'Results' }).getByRole('option');
  for (const root of ['', '/depot']) {
    await search(`${root}/reference/api`, later);
    await expect(hits.first()).toBeVisible();
    await search(`${root}/${version}/reference/api`, later);
    await expect(page.getByText('No results found').first()).toBeVisible();
  }
  await search(`/depot/${version}/reference/api`, 'Probe');
  await expect(hits.first()).toHaveAttribute('href', `/depot/${version}/probe`);
});

for (const colorScheme of ['light', 'dark']) {
  test(`the open menu fits a 360 px bar and passes axe in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 700 });
    await visit(page, `/depot/${version}/probe`);
    expect(await violations(page)).toEqual([]);
    await menuOf(page).click();
    await expect(menuOf(page)).toBeInViewport({ ratio: 1 });
    await expect(choicesOf(page).last()).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    // The open list lies over the page's own controls, so the page was checked before it opened.
    const inHeader = await page.evaluate(() => window.axe.run('header:has(summary)'));
    expect(inHeader.violations).toEqual([]);
  });
}
