import { readFileSync } from 'node:fs';
import path from 'node:path';
import { builtHtml, test as withoutToken, visit } from '../support/fixtureSite';
import { brokenStorage } from './brokenStorage';
import {
  browseTo,
  expect,
  libraryScripts,
  namesOf,
  passTime,
  passTimeUntil,
  requestsOf,
  stored,
  test,
  themeToggle,
  token,
  shop,
} from './test';

withoutToken('without a token nothing is loaded, stored, sent or asked', async ({ page, site }) => {
  const requests = requestsOf(page);
  await page.clock.install();
  await visit(page, '/');
  await browseTo(page, shop);
  await page.clock.runFor(30_000);

  expect(libraryScripts(site.dir)).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect((await stored(page)).filter((entry) => /mp_|__mp|analytics/.test(entry))).toEqual([]);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  await expect(page.getByText('Was this page helpful?')).toHaveCount(0);
  await expect(page.getByRole('button', { name: /analytics/ })).toHaveCount(0);
});

test('the library is the slim build, in a script that no page names', ({ build }) => {
  const [script, ...others] = libraryScripts(build);
  expect(others).toEqual([]);
  expect(builtHtml(build, '/') + builtHtml(build, shop)).not.toContain(script);
  // Only the builds with the session recorder take snapshots of the page.
  const source = readFileSync(path.join(build, 'assets', 'js', script), 'utf8');
  expect(source.includes('takeFullSnapshot')).toBe(false);
});

/** Holds the library's script back until the returned function is called. */
async function holdLibrary(page, build) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${libraryScripts(build)[0]}`, (route) =>
    released.then(() => route.continue()).catch(() => undefined),
  );
  return release;
}

test('events from before the library arrives keep their own page and time', async ({
  page,
  build,
  delivered,
  baseURL,
}) => {
  const release = await holdLibrary(page, build);
  await visit(page, '/');
  await passTime(page, 20_000);
  await themeToggle(page).click();
  await browseTo(page, shop);
  release();

  const events = await delivered(3);
  expect(events).toMatchObject([
    { name: 'Home', darkMode: false, $current_url: `${baseURL}/` },
    { name: 'Preference Changed', darkMode: true, pageTitle: 'Home | Docs' },
    { type: 'page-view', $current_url: baseURL + shop },
  ]);
  expect(events[1].time - events[0].time).toBeGreaterThan(19);
});

test('events survive a page that closes before the library arrives', async ({
  page,
  build,
  delivered,
}) => {
  const release = await holdLibrary(page, build);
  await visit(page, '/');
  await passTime(page, 100);
  await visit(page, shop);
  release();

  expect(await delivered(2)).toMatchObject([{ path: '/' }, { path: shop }]);
});

async function useTheSite(page, build) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const library = page.waitForRequest(`**/${libraryScripts(build)[0]}`);
  await visit(page, '/');
  await (await (await library).response())?.finished();
  await page.clock.runFor(6000);
  await themeToggle(page).click();
  await browseTo(page, shop);
  await page.clock.runFor(6000);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('main h1')).toBeVisible();
  expect(errors).toEqual([]);
}

test('a blocked script breaks nothing, and is asked for once', async ({ page, build, inbox }) => {
  const [script] = libraryScripts(build);
  const requests = requestsOf(page);
  await page.route(`**/${script}`, (route) => route.abort('blockedbyclient'));
  await useTheSite(page, build);

  expect(requests.filter((url) => url.endsWith(script))).toHaveLength(1);
  expect(
    requests.filter((url) => url.endsWith('/')),
    'no reload',
  ).toHaveLength(1);
  expect(inbox.requests).toEqual([]);
});

test('a service that never answers breaks nothing', async ({ page, build, inbox }) => {
  inbox.answer = () => 'hang';
  await useTheSite(page, build);
  await expect.poll(() => inbox.to('/track/').length).toBe(1);
});

test('a service that refuses connections breaks nothing', async ({ page, build }) => {
  let refused = 0;
  await page.route('**/track/*', (route) => (refused++, route.abort('connectionrefused')));
  await useTheSite(page, build);
  await passTimeUntil(page, () => refused > 0);
});

for (const [state, breakStorage] of Object.entries(brokenStorage)) {
  test(`with storage ${state}, the site works and events arrive`, async ({
    page,
    build,
    delivered,
  }) => {
    await page.addInitScript(breakStorage, token);
    await useTheSite(page, build);

    const events = await delivered(3);
    expect(namesOf(events)).toEqual(['Home', 'Preference Changed', expect.any(String)]);
    expect(new Set(events.map((event) => event.distinct_id)).size).toBe(1);
  });
}

test('cookies that throw break nothing', async ({ page, build }) => {
  await page.addInitScript(brokenStorage.blocked);
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperty(document, 'cookie', { get: refuse, set: refuse });
  });
  await useTheSite(page, build);
  await page.getByRole('button', { name: 'Opt out of analytics' }).click();
  await expect(page.getByRole('button', { name: 'Opt in to analytics' })).toBeVisible();
});
