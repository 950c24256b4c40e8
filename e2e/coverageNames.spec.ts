import { widestWord } from '../src/coverage/DetailPage/widestWord';
import { test } from './support/subPath';
import { expect, visit } from './support/test';

const words = ['Harrowgate', 'Commonwealth', 'WOODWARD', 'Paymaximum', 'Lohnbüro', 'Зарплатомер'];

test('a column of the matrix holds its name in whole words, however wide the letters', async ({
  page,
}) => {
  await visit(page, '/portal/coverage-explorer/detail');
  await page.evaluate(() => document.fonts.ready);
  const name = page.locator('main thead th:nth-child(3) span:not([class])');
  const linesOf = (word) =>
    name.evaluate(
      (element, [text, width]) => {
        element.closest('table').style.setProperty('--word', width);
        element.textContent = text;
        const range = document.createRange();
        range.selectNodeContents(element);
        return range.getClientRects().length;
      },
      [word, widestWord([word])],
    );
  // On a phone the table has no spare room to share out.
  await page.setViewportSize({ width: 320, height: 640 });
  const letters = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789&'];
  const broken = [];
  for (const word of [...words, ...letters.map((letter) => letter.repeat(22))]) {
    if ((await linesOf(word)) !== 1) broken.push(word);
  }
  expect(broken).toEqual([]);
});
