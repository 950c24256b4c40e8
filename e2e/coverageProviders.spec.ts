import { test } from './support/subPath';
import { expect, visit } from './support/test';

const list = '/portal/coverage-explorer';
const title = (page) => page.getByRole('heading', { level: 1 });
const field = (page, name) => page.getByRole('listitem').filter({ hasText: name });

test("a provider's address shows its fields, its own date and its notes", async ({
  page,
  problems,
}) => {
  await visit(page, `${list}#provider-known-two`);
  await expect(title(page)).toHaveText('Known Two');
  await expect(title(page)).toBeInViewport();
  await expect(page).toHaveTitle(/^Known Two/);
  await expect(page.locator('main')).toContainText('Checked on March 4, 2026');
  await expect(page.locator('main')).toContainText('Needs a <b>code</b>.');
  await expect(field(page, /^ssn/)).toHaveText('ssn YesLast four digits.');
  await expect(field(page, /^city/)).toHaveText('city No');
  await expect(field(page, /^email/)).toHaveText('email Unknown');
  await page.addScriptTag({ path: require.resolve('axe-core') });
  const { violations } = await page.evaluate(() => window.axe.run('main'));
  expect(violations.map(({ id }) => id)).toEqual([]);
  expect(problems).toEqual([]);
});

test('a row opens its provider, and Back returns to the row', async ({ page }) => {
  await visit(page, list);
  const link = page.getByRole('rowheader').getByRole('link').nth(40);
  const name = await link.textContent();
  await link.click();
  await expect(title(page)).toHaveText(name);
  await expect(title(page)).toBeInViewport();
  await page.goBack();
  await expect(link).toBeInViewport();
});

test("search opens a provider that is not on the list's first page", async ({ page }) => {
  await visit(page, '/portal/');
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('Known Two');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${list}#provider-known-two`);
  await expect(title(page)).toHaveText('Known Two');
  const copy = await page.request.get(`${list}/provider-known-two.md`);
  expect(await copy.text()).toContain('Not supported: `identity.city`');
});

test('the address of a provider that is gone shows the list, and says so', async ({ page }) => {
  await visit(page, `${list}#provider-gone`);
  await expect(page.getByText('“#provider-gone”')).toBeVisible();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page).toHaveURL(list);
});

test("a second product's explorer has its own tab, words, list and addresses", async ({
  page,
  problems,
}) => {
  await visit(page, '/portal/tools/mill');
  const tab = page
    .getByRole('navigation', { name: 'Mill & Co sections' })
    .getByRole('link', { name: 'Coverage' });
  await tab.click();
  await expect(title(page)).toHaveText('Mill & Co: Coverage explorer');
  await expect(page.getByRole('rowheader')).toHaveText([/Barleyfield/, /Oatfield/]);
  await page.getByRole('button', { name: 'Required fields' }).click();
  await page.getByLabel('weight').check();
  await expect(page.getByText('1 of 2 farms has the required field.')).toBeVisible();

  await page.getByRole('link', { name: 'Field by field' }).click();
  await expect(page).toHaveURL(`${list}/mill/detail?require=sack.weight`);
  await page.reload();
  await expect(tab).toHaveAttribute('aria-current');
  await expect(page.getByRole('row', { name: /^weight/ })).toContainText(/Yes\s*No/);
  await page.getByRole('link', { name: 'Oatfield' }).click();
  await expect(title(page)).toHaveText('Oatfield');
  await expect(page).toHaveURL(`${list}/mill?require=sack.weight#provider-oatfield`);
  expect(problems).toEqual([]);
});
