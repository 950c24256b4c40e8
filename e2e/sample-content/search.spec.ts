import { measureSearchRelevance } from '../../bench/searchRelevance';
import { expectLanded, searchOf } from '../search/dialog';
import { expect, test, visit } from '../support/test';

/** The shares of queries whose right page is first, and is in the top three. */
const targets = { heldOut: [0.9, 0.98], tuning: [0.85, 0.95] };

test('both sets of queries meet their targets', ({ site }) => {
  for (const [set, { skipped, first, topThree, misses }] of Object.entries(
    measureSearchRelevance(site.dir),
  )) {
    const report = `${set}: ${misses.map(({ query, rank }) => `${query} (${rank})`).join(', ')}`;
    expect(skipped, report).toBe(0);
    expect(first, report).toBeGreaterThanOrEqual(targets[set][0]);
    expect(topThree, report).toBeGreaterThanOrEqual(targets[set][1]);
  }
});

for (const [query, ending] of [
  ['url', 'branding-logo-url'],
  ['_id', '-_id'],
  ['end-monitoring', 'user__end-monitoring'],
  ['gross amount', 'ytdGrossAmount'],
  ['generate file url', 'task__generate-file-url'],
]) {
  test(`"${query}" leads to ${ending}`, async ({ page }) => {
    const { dialog, find } = searchOf(page);
    await visit(page, '/userlink');
    await find(query);
    const hit = dialog.locator(`[role=option][href$="${ending}"]`).first();
    const anchor = (await hit.getAttribute('href')).split('#')[1];
    await hit.click();
    await expectLanded(page, anchor);
  });
}

test("a word in another platform's sample is found, and its tab is shown", async ({ page }) => {
  const { dialog, find } = searchOf(page);
  await visit(page, '/userlink');
  await find('presentTransact');
  await dialog.locator('[role=option][href^="/reference/transact-sdk#"]').first().click();
  await expect(page.locator('pre:visible', { hasText: 'presentTransact' }).first()).toBeVisible();
});

test('Switch pages belong to paylink', async ({ page }) => {
  const { find, hrefs } = searchOf(page);
  for (const [path, isFound] of [
    ['/paylink', true],
    ['/userlink', false],
  ]) {
    await visit(page, path);
    await find('implement switch');
    expect((await hrefs()).includes('/products/switch/implementation')).toBe(isFound);
  }
});

function isOnScreen(main, name) {
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const at = text.data.indexOf(name);
    if (at < 0) continue;
    const range = new Range();
    range.setStart(text, at);
    range.setEnd(text, at + name.length);
    const { right, bottom } = range.getBoundingClientRect();
    if (document.elementFromPoint(right - 2, bottom - 4)?.contains(text)) return true;
  }
  return false;
}

for (const landing of ['/userlink', '/paylink']) {
  test(`from ${landing}, the first hit for a name puts it on a laptop's screen`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1366, height: 625 });
    await visit(page, landing);
    for (const name of ['environmentOverride', 'managedBy', 'onLaunch']) {
      const { find, hrefs } = searchOf(page);
      await find(name);
      await expect(searchOf(page).options.first()).toContainText(name);
      const [href] = await hrefs();
      await page.keyboard.press('Enter');
      await expect(page.locator('[data-target]')).toHaveId(href.split('#')[1]);
      await expect.poll(() => page.locator('main').evaluate(isOnScreen, name), name).toBe(true);
    }
    await expect(page.locator('html')).toHaveAttribute('data-platform', 'web');
  });
}
