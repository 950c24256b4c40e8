import { readFileSync } from 'node:fs';
import { site as settings } from '../../site.config';
import { npmRun } from '../support/builds';
import { builtHtml, expect, test, visit } from '../support/test';

const isSample =
  settings.sampleContent && readFileSync('data/providers.json', 'utf8').includes('Alderwage');
test.skip(!isSample, 'These tests describe the sample providers.');

test('the sample has 14 providers, two of them empty, and two dummies', async () => {
  const records = JSON.parse((await npmRun('providers', ['data/providers.json'])).stdout);
  const real = records.filter(({ isDummy }) => !isDummy);
  const flagCounts = real.map(
    ({ coverage }) => JSON.stringify(coverage).match(/true|false/g)?.length ?? 0,
  );
  expect(flagCounts.sort()).toEqual([0, 0, ...Array(12).fill(81)]);
  expect(records.filter(({ isDummy }) => isDummy).map(({ analysis }) => analysis.stats)).toEqual(
    [70, 75].map((score) => ({
      percentFieldsSupported: score,
      supportedFieldCount: score,
      totalFieldCount: 100,
    })),
  );
});

test('the detail page has its category bar, a threshold of 2 and the sample note', async ({
  page,
}) => {
  await visit(page, '/coverage-explorer/detail');
  await expect(page.getByRole('group', { name: 'Data category' }).getByRole('button')).toHaveText([
    'All Categories',
    'Income',
    'Statements',
    'Deposit Accounts',
    'Employment',
    'Taxes',
    'Identity',
    'Timesheets',
  ]);
  await expect(page.getByText('78 fields shown, 3 hidden for having fewer than 2')).toBeVisible();
  await expect(page.getByText(/^Sample data.*Updated/)).toBeVisible();
});

test('each of the 81 fields links to its property in the reference', async ({ page, site }) => {
  await visit(page, '/coverage-explorer/detail?min=0');
  const links = page.getByRole('rowheader').getByRole('link');
  await expect(links).toHaveCount(81);
  const anchors = await links.evaluateAll((all) => all.map(({ hash }) => hash.slice(1)));
  const ids = new Set(builtHtml(site.dir, '/reference/api').match(/(?<= id="?)data__[\w-]+/g));
  expect(anchors.filter((anchor) => !ids.has(anchor))).toEqual([]);

  await links.filter({ hasText: 'employer.address.city' }).click();
  await expect(
    page.locator('#data__get-employment--response-data-employer-address-city'),
  ).toBeInViewport();
});

test("the detail page's download reads back with every flag", async ({ page }, testInfo) => {
  await visit(page, '/coverage-explorer/detail');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download all' }).click();
  await (await download).saveAs(testInfo.outputPath('all.csv'));
  const read = async (file) =>
    JSON.parse((await npmRun('providers', [file])).stdout).map(({ name, coverage, analysis }) => [
      name,
      coverage,
      analysis,
    ]);
  expect(await read(testInfo.outputPath('all.csv'))).toEqual(await read('data/providers.json'));
});
