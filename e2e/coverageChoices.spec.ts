import { readFileSync } from 'node:fs';
import { generateProviders } from '../bench/coverageProviders';
import { npmRun } from './support/builds';
import { test } from './support/subPath';
import { expect, visit } from './support/test';

const list = '/portal/coverage-explorer';
const detail = `${list}/detail`;

const button = (page, name) => page.getByRole('button', { name });
const category = (page, name) => button(page, name).and(page.locator('[aria-pressed]'));
const nameBox = (page) => page.getByLabel('Filter providers by name');
const matrix = (page) => page.getByRole('region', { name: 'Coverage matrix' });

test('Back undoes one choice', async ({ page }) => {
  await visit(page, detail);
  const threshold = page.getByLabel('Minimum providers per field');
  await threshold.fill('0');
  await threshold.blur();
  await threshold.fill('2');
  await page.goBack();
  await expect(threshold).toHaveValue('0');

  await nameBox(page).pressSequentially('kn');
  await category(page, 'Taxes').click();
  await nameBox(page).pressSequentially('own');
  await page.goBack();
  await expect(page).toHaveURL((url) => url.searchParams.get('q') === 'kn');
  await expect(category(page, 'Taxes')).toHaveAttribute('aria-pressed', 'true');
});

test('a partial download says so, holds the required fields, and warns when it is read', async ({
  page,
}) => {
  await visit(page, `${detail}?q=known&category=taxes&require=identity.ssn`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  expect(download.suggestedFilename()).toContain('partial');
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  const { stdout, stderr } = await npmRun('providers', [file]);
  expect(stdout).toContain('"ssn": true');
  expect(stderr).toContain('fields have no column');
});

test('a new category or page starts at the top of the matrix', async ({ page }) => {
  await visit(page, detail);
  for (const choice of [button(page, 'Next').last(), category(page, 'Statements')]) {
    await matrix(page).evaluate((box) => box.scrollTo(200, 300));
    await choice.click();
    await expect.poll(() => matrix(page).evaluate((box) => box.scrollTop + box.scrollLeft)).toBe(0);
  }
});

test('Back from a short category returns to the same row of the matrix', async ({ page }) => {
  await visit(page, detail);
  await matrix(page).evaluate(
    (box) =>
      new Promise((done) => {
        box.addEventListener('scrollend', done);
        box.scrollTo(0, 1500);
      }),
  );
  await category(page, 'Taxes').click();
  await expect.poll(() => matrix(page).evaluate((box) => box.scrollTop)).toBe(0);
  await page.goBack();
  await expect.poll(() => matrix(page).evaluate((box) => box.scrollTop)).toBe(1500);
  await page.keyboard.press('Tab');
  await expect(page.locator('main :focus')).toBeInViewport();
  expect(await matrix(page).evaluate((box) => box.scrollTop)).toBeGreaterThan(1000);
});

test('Copy as Markdown gives the view on screen', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, `${detail}?q=known+two&category=identity`);
  await button(page, 'Copy as Markdown').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const copy = await page.evaluate(() => navigator.clipboard.readText());
  expect(copy).toMatch(/ssn.*Known Two/s);
  expect(copy).not.toMatch(/annualIncome|Known Blank/);
});

test('the field picker knows everyday words', async ({ page }) => {
  await visit(page, list);
  await button(page, 'Required fields').click();
  for (const words of ['W-2', 'pay stubs', 'tax forms']) {
    await page.getByLabel('Find a field').fill(words);
    await expect(
      page.locator('input[type=checkbox]:visible:not([aria-label^=Compare])').first(),
      words,
    ).toBeVisible();
  }
});

test('a category keeps the ticks, which can be cleared', async ({ page }) => {
  await visit(page, `${list}?q=two&compare=known-two,one`);
  await page.getByRole('link', { name: /^Taxes/ }).click();
  await expect(page).toHaveURL(`${detail}?category=taxes&compare=known-two,one`);
  await expect(page.getByLabel('Minimum providers per field, of all 999')).toBeVisible();

  await visit(page, list);
  const ticks = page.getByRole('checkbox', { name: /^Compare / });
  for (const index of [48, 49]) await ticks.nth(index).check();
  await expect(page.getByRole('link', { name: 'Compare 2 selected' })).toBeInViewport();
  await button(page, 'Clear ticks').click();
  await expect(ticks.and(page.locator(':checked'))).toHaveCount(0);
});

test('a compared provider that a filter hides is accounted for', async ({ page }) => {
  await visit(page, `${detail}?q=two&compare=known-two,known-blank`);
  await expect(page.locator('main')).toContainText('The filters hide 1 compared provider.');
});

test('counts and advice are about what the reader chose', async ({ page }) => {
  await visit(page, `${list}?q=known&require=identity.city`);
  await page.getByLabel('Only providers with all of them').check();
  await expect(page.getByText('1 of 3 providers has the required field.')).toBeVisible();
  await nameBox(page).fill('nobody');
  await expect(page.locator('main')).toContainText('Please try a different term.');
});

test('a provider that is coming soon makes no page of its own after a full one', async ({
  page,
}) => {
  const fullPage = generateProviders(16).map(({ _id }) => _id);
  await visit(page, `${detail}?compare=${fullPage},known-soon&page=2`);
  await expect(matrix(page)).toContainText(generateProviders(1)[0].name);
  await expect(page.locator('main')).toContainText('Known Soon');
  await expect(button(page, 'Next')).toHaveCount(0);
});

test('a pause or Enter ends a stepped threshold', async ({ page }) => {
  await visit(page, detail);
  const threshold = page.getByLabel('Minimum providers per field');
  for (const end of [() => threshold.press('Enter'), () => page.waitForTimeout(1200)]) {
    await threshold.fill('1');
    await threshold.press('ArrowDown');
    await end();
    await threshold.press('ArrowUp');
    await threshold.press('ArrowUp');
    await expect(threshold).toHaveValue('2');
    for (let step = 0; step < 2 && !page.url().includes('min=0'); step++) await page.goBack();
    await expect(threshold).toHaveValue('0');
  }
});

test('the CSV holds the fields on screen, and the whole list is a download of its own', async ({
  page,
}) => {
  await visit(page, `${detail}?q=known&min=1000&require=identity.ssn`);
  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, name).click(),
    ]);
    const lines = readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\r\n');
    return [
      download.suggestedFilename(),
      lines.length - 1,
      lines[0].match(/,(identity|taxes)\./g).length,
    ];
  };
  expect(await saved('Download CSV')).toEqual(['coverage-partial-identity.csv', 4, 1]);
  expect(await saved('Download all')).toEqual(['coverage.csv', 1000, 17]);
});
