import { expect, hydrated, test, visit } from '../support/test';

const reference = '/reference/api';

/** Runs in the page from its start, and adds up its layout shifts. */
function watchShifts() {
  window.shift = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ value }) => (window.shift += value)),
  ).observe({ type: 'layout-shift', buffered: true });
}

async function expectToLandAndStay(page, anchor) {
  const distance = () =>
    page.evaluate(
      (id) => Math.abs(document.getElementById(id)?.getBoundingClientRect().top - 220),
      anchor,
    );
  await expect.poll(distance, anchor).toBeLessThan(1.5);
  await expect(page.locator('[data-lazy] .entry').last()).toHaveAttribute('style', /intrinsic/);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  expect(await distance(), anchor).toBeLessThan(1.5);
}

for (const [width, language] of [
  [390, 'curl'],
  [1366, 'java'],
]) {
  test(`at ${width} px in ${language}, an anchor lands and stays while the other entries are measured`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.addInitScript((name) => localStorage.setItem('docs.language', name), language);
    await page.addInitScript(watchShifts);
    await visit(page, reference);
    const anchors = await page.evaluate(() =>
      ['.entry h3', '.entry-group h2', '.fold .fold .field'].map((selector) => {
        const all = document.querySelectorAll(selector);
        return all[Math.floor(all.length * 0.7)].id;
      }),
    );
    for (const anchor of anchors) {
      await page.goto('about:blank');
      await page.goto(`${reference}#${anchor}`);
      await hydrated(page);
      await expectToLandAndStay(page, anchor);
      expect(await page.evaluate(() => window.shift), anchor).toBeLessThan(0.02);
    }

    await visit(page, '/guides/get-started');
    const link = page.locator(`article a[href^="${reference}#task"]`).first();
    const [, anchor] = (await link.getAttribute('href')).split('#');
    await link.click();
    await expectToLandAndStay(page, anchor);
  });
}
