import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { basePath, largestReference, search, test, watch } from './support/subPath';
import { expect, hydrated, visit } from './support/test';

/** Gives every hashed file a new name, as a release that changed everything would. */
function redeploy(dir) {
  const files = readdirSync(dir, { recursive: true }).filter((file) => path.extname(file));
  const hashes = new Set(
    files.flatMap((file) => file.match(/\b[\da-f]{8,}(?=(\.[a-z]+)+$)/) ?? []),
  );
  const renamed = (text) =>
    text.replace(/\b[\da-f]{8,}\b/g, (word) =>
      hashes.has(word) ? [...word].reverse().join('') : word,
    );
  for (const name of files) {
    const file = path.join(dir, name);
    if (/\.(html|js|css|json)$/.test(name))
      writeFileSync(file, renamed(readFileSync(file, 'utf8')));
    renameSync(file, path.join(dir, path.dirname(name), renamed(path.basename(name))));
  }
}

/** Opens the home page with nothing prefetched or cached, so that each file is asked for again. */
async function openTab(page, { url }) {
  await page.route('**/*', (route) => route.continue());
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', {
      value: { saveData: true, effectiveType: '2g' },
    }),
  );
  await visit(page, `${url}/`);
  await page.waitForLoadState('networkidle');
  return watch(page);
}

const goTo = (page, address) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate', { state: {} }));
  }, address);

test('after a redeploy, a link leads to the new release with one page load', async ({
  page,
  deployed,
}) => {
  const seen = await openTab(page, deployed);
  redeploy(deployed.dir);
  await page.locator('main').getByRole('link', { name: 'Get Started' }).first().click();
  await expect(page.getByRole('button', { name: 'Copy as Markdown' })).toBeVisible();
  await hydrated(page);
  expect(seen.misses).not.toEqual([]);
  expect(seen.loads).toBe(1);
});

test('after a redeploy, a reference whose block is gone still opens at its anchor', async ({
  page,
  deployed,
}) => {
  const { route, anchor } = largestReference(deployed.dir);
  const blocks = path.join(deployed.dir, 'assets/blocks');
  test.skip(!existsSync(blocks), 'Every block of this site is small enough to be inlined.');
  const seen = await openTab(page, deployed);
  rmSync(blocks, { recursive: true });
  await goTo(page, `${basePath}${route}#${anchor}`);
  await expect(page.locator(`[id="${anchor}"]`)).toBeInViewport();
  await hydrated(page);
  expect(seen.misses.join()).toContain('/assets/blocks/');
  expect(seen.loads).toBe(1);
});

for (const hasSearched of [false, true]) {
  test(`after a redeploy, ${hasSearched ? 'a second' : 'the first'} search finds and opens a page`, async ({
    page,
    deployed,
  }) => {
    const { title } = largestReference(deployed.dir);
    const seen = await openTab(page, deployed);
    if (hasSearched) {
      await expect(await search(page, 'a')).toBeVisible();
      await page.keyboard.press('Escape');
    }
    redeploy(deployed.dir);
    await (await search(page, title)).click();
    await expect(page.getByRole('button', { name: 'Copy as Markdown' })).toBeVisible();
    await hydrated(page);
    expect(seen.misses).not.toEqual([]);
    expect(seen.loads).toBe(1);
  });
}
