import fc from 'fast-check';
import { searchOf } from '../search/dialog';
import { expect, hydrated, test, visit } from '../support/fixtureSite';
import { expectOnScreen, settled } from './place';

const starts = [
  '/reference/api',
  '/reference/api#cake__get-cake',
  '/reference/webhooks',
  '/depot/v1/reference/api',
];

const goBack = (page) => page.evaluate(() => history.back());
// A script clicks, because Playwright would first scroll the sticky header into view.
const followHeader = async (page) => {
  await page.locator('header a[href="/tools/mill"]').first().dispatchEvent('click');
  await expect(page.locator('h1')).toHaveText('Mill & Co');
};

const trips = {
  reload: (page) => page.reload(),
  'a link and Back': async (page) => {
    await followHeader(page);
    await goBack(page);
  },
  'Back, Forward and Back': async (page) => {
    await followHeader(page);
    await goBack(page);
    await expect(page.locator('h1')).not.toHaveText('Mill & Co');
    await page.evaluate(() => history.forward());
    await expect(page.locator('h1')).toHaveText('Mill & Co');
    await goBack(page);
  },
  'a search hit and Back': async (page) => {
    const { find, dialog } = searchOf(page);
    const address = page.url();
    await find('list weight');
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
    await expect(page).not.toHaveURL(address);
    await settled(page);
    await goBack(page);
  },
  'another document and Back': async (page) => {
    await page.goto('/llms.txt');
    await page.goBack();
  },
};

const share = fc.integer({ min: 0, max: 999 }).map((n) => n / 1000);
const walk = fc.record({
  start: fc.constantFrom(...starts),
  width: fc.constantFrom(1280, 390),
  legs: fc.array(
    fc.record({
      opened: fc.array(share, { maxLength: 6 }),
      depth: share,
      trip: fc.constantFrom(...Object.keys(trips)),
    }),
    { minLength: 3, maxLength: 3 },
  ),
});

for (const [number, { start, width, legs }] of fc
  .sample(walk, { seed: 15, numRuns: 8, unbiased: true })
  .entries()) {
  test(`walk ${number} from ${start} at ${width} px always returns to the same line`, async ({
    page,
    problems,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await visit(page, start);
    for (const { opened, depth, trip } of legs) {
      await settled(page);
      await page.mouse.wheel(0, 1);
      await page.evaluate(
        ([shares, down]) => {
          const controls = document.querySelectorAll('main summary, main [data-example]');
          for (const at of shares) controls[Math.floor(at * controls.length)].click();
          scrollTo({ top: down * 0.9 * document.body.scrollHeight, behavior: 'instant' });
        },
        [opened, depth],
      );
      const place = await settled(page);
      await trips[trip](page);
      await hydrated(page);
      await expectOnScreen(page, place, trip);
    }
    expect(problems.filter((problem) => !problem.includes('favicon'))).toEqual([]);
  });
}
