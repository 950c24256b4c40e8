import { visit } from '../support/test';
import { brokenStorage } from './brokenStorage';
import {
  browseTo,
  expect,
  libraryScripts,
  namesOf,
  openQueued,
  passTime,
  passTimeUntil,
  depot,
  requestsOf,
  stored,
  test,
  themeToggle,
  token,
  shop,
} from './test';

const optOut = (page) => page.getByRole('button', { name: 'Opt out of analytics' });
const optIn = (page) => page.getByRole('button', { name: 'Opt in to analytics' });
const traces = async (page) =>
  (await stored(page)).filter((entry) => /mp_|__mp|backlog|\$device/.test(entry));

async function browsePastTheFlush(page) {
  await themeToggle(page).click();
  await browseTo(page, depot);
  await passTime(page, 30_000);
  await expect(page.getByText('Was this page helpful?')).toHaveCount(0);
}

test('opted out: the queue is dropped, and there is no request and no stored id', async ({
  page,
  inbox,
  build,
}) => {
  await openQueued(page);
  expect(await traces(page)).not.toEqual([]);
  await optOut(page).click();
  await page.clock.resume();
  await browsePastTheFlush(page);
  expect(await traces(page)).toEqual([]);

  const requests = requestsOf(page);
  await visit(page, shop);
  await expect(optIn(page)).toBeVisible();
  await browsePastTheFlush(page);
  expect(requests.join()).not.toContain(libraryScripts(build)[0]);
  expect(await traces(page)).toEqual([]);
  expect(inbox.requests).toEqual([]);
});

test('opting out before the library arrives drops what was waiting', async ({
  page,
  inbox,
  build,
  delivered,
}) => {
  const script = page.waitForRequest(`**/${libraryScripts(build)[0]}`);
  let held;
  await page.route(`**/${libraryScripts(build)[0]}`, (route) => (held = route));
  await visit(page, '/');
  await script;
  await optOut(page).click();
  await held.continue();
  await browsePastTheFlush(page);
  expect(inbox.requests).toEqual([]);
  expect(await traces(page)).toEqual([]);

  await optIn(page).click();
  expect(namesOf(await delivered(1))).toEqual(['$opt_in']);
});

test("opting out drops a write that still waits for the library's lock", async ({
  page,
  inbox,
}) => {
  await openQueued(page);
  // As if another tab held the lock.
  await page.evaluate((key) => localStorage.setItem(key, 'other'), `__mpq_${token}_ev:Y`);
  await themeToggle(page).click();
  await optOut(page).click();
  await passTime(page, 30_000);

  expect(await traces(page)).toEqual([]);
  expect(inbox.requests).toEqual([]);
});

test('opting out ends the retries of a refused batch', async ({ page, inbox }) => {
  inbox.answer = () => ({ status: 503 });
  await openQueued(page);
  await passTimeUntil(page, () => inbox.to('/track/').length > 0);
  await optOut(page).click();
  const sent = inbox.requests.length;
  await passTime(page, 120_000);
  await page.clock.resume();
  await visit(page, '/');

  expect(inbox.requests).toHaveLength(sent);
  expect(await traces(page)).toEqual([]);
});

test('opting back in starts a new identity, and the choice lasts', async ({
  page,
  inbox,
  delivered,
  problems,
}) => {
  await visit(page, '/');
  await delivered(1);
  await optOut(page).focus();
  await page.keyboard.press('Enter');
  await expect(optIn(page)).toBeFocused();
  await browsePastTheFlush(page);
  await optIn(page).click();
  await delivered(2);
  await visit(page, '/');
  await expect(optOut(page)).toBeVisible();

  const [before, optedIn, after, ...others] = await delivered(3);
  expect(namesOf([before, optedIn, after, ...others])).toEqual(['Home', '$opt_in', 'Home']);
  expect(optedIn.distinct_id).not.toBe(before.distinct_id);
  expect(after.distinct_id).toBe(optedIn.distinct_id);
  expect(inbox.accepted('/engage/').filter((update) => '$delete' in update)).toEqual([]);
  expect(problems).toEqual([]);
});

test('a choice in one tab applies to the others', async ({ page, context, inbox, delivered }) => {
  await visit(page, '/');
  await delivered(1);
  const other = await context.newPage();
  await visit(other, shop);
  await delivered(2, other);
  await optOut(page).click();
  await expect(optIn(other)).toBeVisible();
  const sent = inbox.requests.length;
  await browsePastTheFlush(other);
  expect(inbox.requests).toHaveLength(sent);
  expect([...(await traces(page)), ...(await traces(other))]).toEqual([]);

  await optIn(page).click();
  await expect(optOut(other)).toBeVisible();
  await themeToggle(other).click();
  expect(namesOf(await delivered(4, other)).slice(2)).toEqual(['$opt_in', 'Preference Changed']);
});

for (const state of ['blocked', 'full']) {
  test(`with storage ${state}, opting out still lasts`, async ({
    page,
    context,
    inbox,
    delivered,
  }) => {
    await page.addInitScript(brokenStorage[state]);
    await visit(page, '/');
    await delivered(1);
    await optOut(page).click();
    const sent = inbox.requests.length;
    await visit(page, shop);
    await browsePastTheFlush(page);
    expect(inbox.requests).toHaveLength(sent);
    expect(namesOf(await context.cookies())).toEqual(['docs.analytics']);

    await optIn(page).click();
    expect(namesOf(await delivered(2))).toEqual(['Home', '$opt_in']);
  });
}

const signals = { doNotTrack: '1', globalPrivacyControl: true };

for (const signal of Object.entries(signals)) {
  test(`${signal[0]} means no script, no request and nothing stored`, async ({
    page,
    inbox,
    build,
    problems,
  }) => {
    const requests = requestsOf(page);
    await page.addInitScript(
      ([name, value]) => Object.defineProperty(navigator, name, { value }),
      signal,
    );
    await visit(page, '/');
    await browsePastTheFlush(page);

    await expect(page.getByText('your browser asks not to be tracked')).toBeVisible();
    await expect(optIn(page)).toHaveCount(0);
    expect(requests.join()).not.toContain(libraryScripts(build)[0]);
    expect(inbox.requests).toEqual([]);
    expect(await traces(page)).toEqual([]);
    expect(problems).toEqual([]);
  });
}
