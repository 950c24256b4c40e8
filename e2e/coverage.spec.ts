import { readFileSync } from 'node:fs';
import { npmRun } from './support/builds';
import { known } from './support/fixtureProviders';
import { test } from './support/subPath';
import { expect, hydrated, visit } from './support/test';

const list = '/portal/coverage-explorer';
const detail = `${list}/detail`;

const button = (page, name) => page.getByRole('button', { name });
const nameBox = (page) => page.getByLabel('Filter providers by name');
const rowNames = (page) => page.getByRole('rowheader');
const row = (page, name) => page.getByRole('row').filter({ hasText: name });

test('without JavaScript the matrix, the true count and the date are there', async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site.url}/coverage-explorer/detail?category=taxes`);
  await expect(rowNames(page).filter({ hasText: 'annualIncome' })).toBeVisible();
  await expect(page.getByRole('columnheader').nth(2)).toContainText('=Known <b>One</b>');
  await expect(row(page, 'ssn').getByRole('cell').nth(1)).toHaveText('Yes');
  await expect(row(page, 'annualIncome').getByRole('cell').nth(1)).toHaveText('No');
  await expect(row(page, 'payCycle').getByRole('cell').nth(1)).toHaveText('Unknown');
  await expect(page.locator('main dd').first()).toHaveText('999');
  await expect(page.locator('main header time')).toHaveText(['March 4, 2026', 'January 15, 2026']);
  await expect(nameBox(page)).toBeHidden();
  await page.close();
});

test('required fields, comparison, reload and Back', async ({ page, problems }) => {
  await visit(page, list);
  await nameBox(page).pressSequentially('known');
  await expect(row(page, 'Known Blank')).toContainText(/^[^%]*No data yet[^%]*$/);
  await expect(row(page, 'Known Soon')).toContainText(/70\/100.*Coming soon/);

  await button(page, 'Required fields').press('Enter');
  await page.keyboard.type('identity city');
  await page.getByRole('checkbox', { name: 'city' }).press('Space');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Required fields')).toBeFocused();
  await expect(page.getByText('1 of 3 providers has the required field.')).toBeVisible();
  await expect(row(page, 'Known Two')).toContainText('Missing 1 identity.city');
  await expect(row(page, 'Known Two')).toContainText(/1%.*79 unknown.*Mar 4, 2026/);
  await expect(row(page, 'Known Blank')).toContainText('Unknown 1 identity.city');

  await page.getByLabel('Compare Known Two').check();
  await page.getByLabel('Compare =Known').check();
  await page.getByRole('link', { name: 'Compare 2 selected' }).click();
  await button(page, 'Identity').and(page.locator('[aria-pressed]')).click();
  await expect(page).toHaveURL(
    `${detail}?category=identity&require=identity.city&compare=known-two,one`,
  );
  await page.reload();
  await expect(rowNames(page)).toHaveCount(11);
  await expect(row(page, 'city').getByRole('cell')).toHaveText([/\d+/, 'Yes', 'No']);

  await page.goBack();
  await expect(button(page, 'All Categories')).toHaveAttribute('aria-pressed', 'true');
  await page.goBack();
  await expect(nameBox(page)).toHaveValue('known');
  await expect(page.getByLabel('Compare Known Two')).toBeChecked();
  expect(problems).toEqual([]);
});

test('typing keeps the caret, and Back undoes the whole name', async ({ page }) => {
  await visit(page, detail);
  await nameBox(page).pressSequentially('zz');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('ab');
  await expect(nameBox(page)).toHaveValue('zabz');
  await expect(page.getByText('No results found')).toBeVisible();
  await expect(
    page.getByText("We couldn't find anything with that term. Please try a different term."),
  ).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(detail);
});

test('Back undoes a typed threshold whole, and a required field outlasts it', async ({ page }) => {
  await visit(page, `${detail}?require=identity.ssn`);
  await page.getByLabel('Minimum providers per field').selectText();
  await page.keyboard.type('1000');
  await expect(rowNames(page)).toHaveText([/Identity/, /ssn/]);
  await page.goBack();
  await expect(page).toHaveURL(`${detail}?require=identity.ssn`);
});

test('the name that found one ticked provider does not hide the others', async ({ page }) => {
  await visit(page, `${list}?q=two&compare=known-two,one`);
  await page.getByRole('link', { name: 'Field by field' }).click();
  await expect(page).toHaveURL(`${detail}?compare=known-two,one`);
});

test('after a filter, every row of the matrix shows what a fresh load shows', async ({ page }) => {
  const rows = page.locator('main tbody tr');
  await visit(page, `${detail}?q=known`);
  await expect(rows.last().locator('[data-support]')).toHaveCount(
    known.filter((one) => !one.isDummy).length,
  );
  const fresh = await rows.allTextContents();
  await visit(page, `${detail}?category=taxes`);
  await page.getByLabel('Filter providers by name').fill('known');
  await button(page, 'All Categories').click();
  await expect.poll(() => rows.allTextContents()).toEqual(fresh);
  expect(fresh.length).toBeGreaterThan(40);
});

test('after a filter, every row of the list shows what a fresh load shows', async ({ page }) => {
  const rows = () => page.locator('tbody tr').allTextContents();
  await visit(page, `${list}?require=identity.ssn&sort=coverage`);
  await expect(page.locator('tbody tr').last()).toContainText('Has all');
  const fresh = await rows();
  await visit(page, `${list}?q=known`);
  await button(page, 'Required fields').click();
  await page.getByLabel('ssn', { exact: true }).check();
  await page.getByRole('combobox').selectOption('coverage');
  await nameBox(page).fill('');
  await expect.poll(rows).toEqual(fresh);
});

test('the matrix keeps its names in sight, and its place through a reload', async ({ page }) => {
  await visit(page, detail);
  const matrix = page.getByRole('region', { name: 'Coverage matrix' });
  await matrix.evaluate(
    (box) =>
      new Promise((done) => {
        box.addEventListener('scrollend', done);
        box.scrollTo(0, 900);
        scrollBy({ top: box.getBoundingClientRect().top + 100, behavior: 'instant' });
      }),
  );
  const header = await page.getByRole('banner').boundingBox();
  const nameTop = async () => (await page.getByRole('columnheader').nth(2).boundingBox()).y;
  await expect.poll(async () => Math.abs((await nameTop()) - header.height)).toBeLessThanOrEqual(2);
  await page.reload();
  await expect.poll(() => matrix.evaluate((box) => box.scrollTop)).toBe(900);
});

test('threshold, sort, pages and the provider picker are in the URL', async ({ page }) => {
  await visit(page, detail);
  await page.getByLabel('Minimum providers per field').fill('1000');
  await expect(page.getByText('No fields to show')).toBeVisible();
  await page.getByLabel('Minimum providers per field').fill('0');
  await page.getByRole('combobox').selectOption('Most coverage');
  await button(page, 'Next').last().click();
  await expect(page).toHaveURL(`${detail}?min=0&sort=coverage&page=2`);
  await button(page, 'Compare providers').click();
  await page.getByLabel('Find a provider').fill('blank');
  await page.getByRole('checkbox', { name: 'Known Blank' }).check();
  await expect(page).toHaveURL(`${detail}?min=0&compare=known-blank&sort=coverage`);
  await expect(page.getByRole('columnheader').nth(2)).toContainText('No data yet');
});

test('an unknown value is ignored with a notice', async ({ page }) => {
  await visit(page, `${list}?q=known+two&sort=<i>best</i>&page=9`);
  await expect(page.getByText('“sort=<i>best</i>”, “page=9”')).toBeVisible();
  await expect(rowNames(page)).toHaveText(['Known Two']);
  await button(page, 'Dismiss').click();
  await expect(page).toHaveURL(`${list}?q=known+two`);
});

for (const [width, address] of [
  [1440, `${detail}?category=taxes&require=identity.ssn`],
  [360, `${list}?q=known+two`],
]) {
  test(`${address} never shows the unfiltered view`, async ({ page, problems }) => {
    await page.setViewportSize({ width, height: 1200 });
    await page.emulateMedia({ colorScheme: 'dark' });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/*.js', (route) => released.then(() => route.continue()));
    await page.goto(address, { waitUntil: 'commit' });
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.locator('main table')).toBeAttached();
    await expect(page.locator('main table')).toBeHidden();
    release();
    await hydrated(page);
    await expect(page.locator('main table')).toBeVisible();
    await expect(page.locator('main dd').first()).toHaveText('999');
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    expect(shifts).toEqual([]);
    expect(problems).toEqual([]);
  });
}

test('the download holds the view and reads back in', async ({ page }, testInfo) => {
  await visit(page, `${detail}?q=known&category=identity`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  const file = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  expect(readFileSync(file, 'utf8')).toMatch(/^\uFEFFname,identity.firstName,.*\r\n"'=Known/);
  const { stdout } = await npmRun('providers', [file]);
  const scores = JSON.parse(stdout).map((one) => [
    one.name,
    one.analysis.stats.supportedFieldCount,
  ]);
  expect(scores).toEqual([
    ['=Known <b>One</b>', 2],
    ['Known Blank', 0],
    ['Known Soon', 70],
    ['Known Two', 1],
  ]);
});

test('a download that cannot load says so', async ({ page }) => {
  await visit(page, list);
  await page.route('**/*.js', (route) => route.abort());
  await button(page, 'Download CSV').click();
  await expect(page.getByRole('alert')).toContainText('The download failed.');
});

test('the home page loads no provider data until its card is followed', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  const carriesData = async () => {
    const bodies = requested.map(async (url) => (await page.request.get(url)).text());
    return (await Promise.all(bodies)).some((body) => body.includes('Known Two'));
  };
  await visit(page, '/portal/');
  const card = page.getByRole('link', { name: 'Explore coverage' });
  await card.scrollIntoViewIfNeeded();
  await page.waitForLoadState('networkidle');
  expect(await carriesData()).toBe(false);
  await card.click();
  await expect(rowNames(page)).toHaveCount(50);
  expect(await carriesData()).toBe(true);
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 360],
]) {
  test(`both views pass axe with choices made: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    for (const route of [list, detail]) {
      await visit(page, `${route}?q=known&category=identity&require=identity.city&sort=nope`);
      await button(page, 'Required fields').click();
      await page.addScriptTag({ path: require.resolve('axe-core') });
      const { violations } = await page.evaluate(() =>
        window.axe.run('main', { rules: { 'target-size': { enabled: true } } }),
      );
      expect(
        violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
