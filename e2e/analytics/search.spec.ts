import { visit } from '../support/test';
import { expect, test, shop } from './test';

async function openSearch(page) {
  await visit(page, shop);
  await page.keyboard.press('Control+k');
  return page.getByRole('combobox');
}

const searchesOf = (events) => events.filter(({ name }) => name.startsWith('Search'));

test('a search that finds nothing is sent once, however it was typed', async ({
  page,
  delivered,
}) => {
  const box = await openSearch(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await box.pressSequentially('zqxjkvw');
  await page.clock.resume();
  await expect(page.getByText('No results found').first()).toBeVisible();
  await page.keyboard.press('Escape');

  expect(searchesOf(await delivered(2))).toMatchObject([
    { name: 'Search No Results', query: 'zqxjkvw', path: shop },
  ]);
});

test('the result chosen is sent with its place in the list', async ({ page, delivered }) => {
  const box = await openSearch(page);
  await box.fill('shop');
  await expect(page.getByRole('option').nth(1)).toBeVisible();
  const url = await page.getByRole('option').nth(1).getAttribute('href');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(url);

  expect(searchesOf(await delivered(2))).toMatchObject([
    { name: 'Search Result Chosen', query: 'shop', url, position: 2, path: shop },
  ]);
});

const typedAndSent = {
  'without a key': ['zqxjkvw zqxjkvwzqxjkvwzqxjkv', 'zqxjkvw [withheld]'],
  'valid UTF-8': ['zqxjkvw ßж税 𠮷', 'zqxjkvw ßж税 \ufffd'],
  'free of emails': ['zqxjkvw@zqxjkvw.zqxjkvw', '[withheld]'],
};

for (const [rule, [typed, query]] of Object.entries(typedAndSent)) {
  test(`what a reader typed arrives ${rule}`, async ({ page, delivered }) => {
    const box = await openSearch(page);
    await box.fill(typed);

    expect(searchesOf(await delivered(2))).toMatchObject([{ query }]);
  });
}
