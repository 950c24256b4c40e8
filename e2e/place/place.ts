import { expect } from '../support/test';

/** Runs in the page: the text under a point of the window, and how the page is arranged. */
export function whatIsOnScreen() {
  const main = document.querySelector('main');
  const lines = [...(main?.querySelectorAll('h2, h3, p, tr, summary, .field-name') ?? [])];
  const line = lines.find((one) => one.checkVisibility() && one.getBoundingClientRect().top > 300);
  const positions = (selector, isOn) =>
    [...(main?.querySelectorAll(selector) ?? [])].flatMap((one, index) =>
      isOn(one) ? [index] : [],
    );
  return {
    line: `${lines.indexOf(line)} ${line?.textContent.slice(0, 60)}`,
    top: line?.getBoundingClientRect().top ?? 0,
    folds: positions('details', ({ open }) => open),
    tabs: positions('[data-example]', ({ ariaPressed }) => ariaPressed === 'true'),
  };
}

/** What is on screen once the page has stopped moving. */
export async function settled(page) {
  let [before, now] = [];
  do {
    await page.evaluate(() => new Promise((done) => setTimeout(done, 150)));
    [before, now] = [now, await page.evaluate(whatIsOnScreen)];
  } while (JSON.stringify(before) !== JSON.stringify(now));
  return now;
}

export async function expectOnScreen(page, { top, ...rest }, message) {
  await expect(async () => {
    const now = await page.evaluate(whatIsOnScreen);
    expect(now, message).toMatchObject(rest);
    expect(Math.abs(now.top - top), message).toBeLessThanOrEqual(2);
  }).toPass({ timeout: 15_000 });
}

export async function chooseVersion(page, name) {
  await page.locator('header summary', { hasText: 'Version' }).press('Enter');
  await page.getByRole('list', { name: 'Versions' }).getByRole('link', { name }).press('Enter');
}
