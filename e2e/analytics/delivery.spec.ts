import {
  expect,
  isQueued,
  namesOf,
  openQueued,
  passTime,
  passTimeUntil,
  test,
  themeToggle,
} from './test';

async function causeEvents(page, count) {
  await themeToggle(page).evaluate((toggle, count) => {
    for (let click = 0; click < count; click++) toggle.click();
  }, count);
}

/** Lets each wait pass in turn, and checks that the next attempt came no sooner and no later. */
async function expectAttemptsAfter(page, inbox, seconds) {
  for (const wait of seconds) {
    const before = inbox.to('/track/');
    await passTime(page, wait * 1000);
    const attempts = inbox.to('/track/').slice(before.length);
    expect(attempts).toHaveLength(1);
    expect(attempts[0].sentAt - before.at(-1).sentAt).toBeGreaterThanOrEqual(wait * 1000);
  }
}

function refuseEvents(inbox, answer) {
  inbox.answer = ({ path }) => (path === '/track/' ? answer : undefined);
}

const firstAttempt = (page, inbox) => passTimeUntil(page, () => inbox.to('/track/').length > 0);
const sizesOf = (requests) => requests.map(({ items }) => items.length);

test('events wait five seconds and go in batches of 50', async ({ page, inbox, delivered }) => {
  await openQueued(page);
  await causeEvents(page, 59);
  await passTime(page, 4500);
  expect(inbox.requests).toEqual([]);
  await passTime(page, 500);
  expect(inbox.to('/track/')).not.toEqual([]);

  expect(await delivered(60)).toHaveLength(60);
  expect(sizesOf(inbox.to('/track/'))).toEqual([50, 10]);
});

test('after a 5xx the interval doubles up to ten minutes, and nothing is lost', async ({
  page,
  inbox,
}) => {
  refuseEvents(inbox, { status: 503 });
  await openQueued(page);
  await firstAttempt(page, inbox);
  await expectAttemptsAfter(page, inbox, [10, 20, 40, 80, 160, 320, 600]);
  refuseEvents(inbox, undefined);
  await expectAttemptsAfter(page, inbox, [600]);

  expect(namesOf(inbox.events())).toEqual(['Home']);
});

test('a 429 is retried, and Retry-After is honoured up to ten minutes', async ({ page, inbox }) => {
  const retryAfter = (value) => ({ status: 429, headers: { 'retry-after': value } });
  refuseEvents(inbox, { status: 429 });
  await openQueued(page);
  await firstAttempt(page, inbox);
  refuseEvents(inbox, retryAfter('47'));
  await expectAttemptsAfter(page, inbox, [10]);
  refuseEvents(inbox, retryAfter('86400'));
  await expectAttemptsAfter(page, inbox, [47]);
  refuseEvents(inbox, undefined);
  await expectAttemptsAfter(page, inbox, [600]);

  expect(namesOf(inbox.events())).toEqual(['Home']);
});

test('after a time-out of 90 seconds it backs off before trying again', async ({ page, inbox }) => {
  refuseEvents(inbox, 'hang');
  await openQueued(page);
  await page.clock.runFor(5000);
  await expect.poll(() => inbox.to('/track/').length).toBe(1);
  refuseEvents(inbox, undefined);
  // The browser's own timer cannot be faked. The library calls any cut after 90 s a time-out.
  await page.clock.runFor(90_000);
  inbox.to('/track/')[0].hangUp();
  await passTime(page, 0);
  await passTime(page, 9_900);
  expect(inbox.events()).toEqual([]);
  await passTime(page, 100);

  expect(namesOf(inbox.events())).toEqual(['Home']);
});

test('a 413 halves the batch, and only the oversized event is dropped', async ({
  page,
  inbox,
  delivered,
}) => {
  inbox.answer = ({ items }) =>
    items.some(({ event }) => event === 'Home') ? { status: 413 } : undefined;
  await openQueued(page);
  await causeEvents(page, 49);

  expect(namesOf(await delivered(49))).toEqual(Array(49).fill('Preference Changed'));
  expect(sizesOf(inbox.to('/track/'))).toEqual([50, 25, 12, 6, 3, 1, 49]);
});

test('more than five failures to clear the queue turn batching off', async ({ page, inbox }) => {
  await openQueued(page);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (!key.endsWith('_ev')) setItem.call(this, key, value);
    };
  });
  await passTimeUntil(page, async () => !(await isQueued(page, 'Home')));
  expect(inbox.to('/track/').map(({ isBatch }) => isBatch)).toEqual(Array(6).fill(true));
  await causeEvents(page, 1);

  await expect
    .poll(() => inbox.to('/track/').slice(6))
    .toMatchObject([{ isBatch: false, items: [{ event: 'Preference Changed' }] }]);
});

test('a queued event survives a reload, even while the service is down', async ({
  page,
  inbox,
  delivered,
}) => {
  refuseEvents(inbox, { status: 500 });
  await openQueued(page);
  await causeEvents(page, 1);
  await passTimeUntil(page, () => isQueued(page, 'Preference Changed'), 20);
  await page.reload();
  await firstAttempt(page, inbox);
  refuseEvents(inbox, undefined);

  expect(namesOf(await delivered(3)).sort()).toEqual(['Home', 'Home', 'Preference Changed']);
});

test('leaving the site sends what is queued at once', async ({ page, inbox }) => {
  await openQueued(page);
  await page.goto('about:blank');
  await expect.poll(() => namesOf(inbox.events())).toEqual(['Home']);
});

test('events made offline arrive when the connection is back', async ({
  page,
  context,
  delivered,
}) => {
  await openQueued(page);
  await context.setOffline(true);
  await passTime(page, 6000);
  await context.setOffline(false);

  expect(namesOf(await delivered(1))).toEqual(['Home']);
});
