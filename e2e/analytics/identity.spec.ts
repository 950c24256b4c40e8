import { visit } from '../support/test';
import { browseTo, expect, depot, stored, test, themeToggle, token, shop } from './test';

test('a reader keeps one anonymous id, in a cookie of 365 days', async ({
  page,
  context,
  delivered,
}) => {
  await visit(page, '/');
  await delivered(1);
  await visit(page, shop);
  const [first, second] = await delivered(2);

  expect(first.distinct_id).toBe(`$device:${first.$device_id}`);
  expect(second.distinct_id).toBe(first.distinct_id);
  expect(second).not.toHaveProperty('$user_id');
  const [cookie, ...others] = await context.cookies();
  expect(others).toEqual([]);
  expect(cookie).toMatchObject({ name: `mp_${token}_mixpanel_docs`, domain: 'localhost' });
  expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(365, 1);
});

test('the profile holds preferences, and each product read is a group', async ({
  page,
  inbox,
  delivered,
}) => {
  await visit(page, '/');
  await delivered(1);
  expect(inbox.to('/groups/')).toEqual([]);
  await browseTo(page, shop);
  await delivered(2);
  await browseTo(page, depot);
  await themeToggle(page).click();
  const events = await delivered(4);

  const updates = inbox.accepted('/engage/');
  for (const update of updates) {
    expect(update).toMatchObject({ $token: token, $distinct_id: events[0].distinct_id });
    expect(update).not.toHaveProperty('$user_id');
  }
  const profiles = updates.flatMap(({ $set }) => $set ?? []);
  expect(profiles[0]).toMatchObject({ darkMode: false, selectedProduct: 'the-shop' });
  expect(profiles.at(-1)).toMatchObject({
    darkMode: true,
    selectedProduct: 'the-depot',
    environment: 'sandbox',
  });
  expect(updates.flatMap(({ $union }) => $union?.product ?? [])).toEqual(['the-shop', 'the-depot']);
  expect(inbox.accepted('/groups/')).toEqual([
    { $token: token, $group_key: 'product', $group_id: 'the-shop', $set: { $name: 'shop' } },
    { $token: token, $group_key: 'product', $group_id: 'the-depot', $set: { $name: 'depot' } },
  ]);
  expect(inbox.requests.every(({ isBatch, method }) => isBatch && method === 'POST')).toBe(true);
});

const secrets = '?utm_source=SECRET&utm_campaign=SECRET&gclid=SECRET&fbclid=SECRET&q=SECRET#SECRET';

async function expectNoSecret(page, inbox) {
  expect(JSON.stringify(inbox.requests)).not.toMatch(/SECRET/i);
  expect((await stored(page)).join('\n')).not.toMatch(/SECRET/i);
}

test('no query of an address or a referrer leaves the browser', async ({
  page,
  inbox,
  delivered,
  baseURL,
}) => {
  // The library picks search words out of any referrer that names a search engine it knows.
  const referrer = 'http://duckduckgo.com.example.com';
  await page.addInitScript(
    (value) => Object.defineProperty(document, 'referrer', { value }),
    `${referrer}/SECRET?q=SECRET`,
  );
  const sameOriginReferers = [];
  page.on('request', (request) => sameOriginReferers.push(request.headers().referer));
  await visit(page, shop + secrets);
  await delivered(1);
  await page.getByRole('button', { name: 'Opt out of analytics' }).click();
  await page.getByRole('button', { name: 'Opt in to analytics' }).click();
  await themeToggle(page).click();

  for (const event of await delivered(3)) {
    expect(event).toMatchObject({ $current_url: baseURL + shop, $referrer: referrer });
  }
  expect(inbox.accepted('/engage/')).not.toEqual([]);
  await expectNoSecret(page, inbox);
  expect(sameOriginReferers.at(-1)).toBe(`${baseURL}/`);
  expect(await page.locator('meta[name=referrer]').getAttribute('content')).toBe('strict-origin');
});

test('nothing of an address that is no page is sent', async ({
  page,
  inbox,
  delivered,
  baseURL,
}) => {
  await visit(page, `/reset/SECRET/SECRET@example.com${secrets}`);
  await delivered(1);
  await browseTo(page, shop);

  expect(await delivered(2)).toMatchObject([
    { name: 'Page not found', path: '/404', $current_url: `${baseURL}/404` },
    { path: shop },
  ]);
  await expectNoSecret(page, inbox);
});

test("a sibling site's cookie is neither sent nor removed", async ({
  page,
  context,
  inbox,
  delivered,
  baseURL,
}) => {
  const properties = { $initial_referrer: 'https://example.com/?SECRET', utm_source: 'SECRET' };
  const value = encodeURIComponent(JSON.stringify(properties));
  await context.addCookies([{ name: `mp_${token}_mixpanel`, value, url: baseURL }]);
  await visit(page, '/');
  await delivered(1);

  expect(JSON.stringify(inbox.requests)).not.toContain('SECRET');
  expect(await context.cookies()).toContainEqual(expect.objectContaining({ value }));
});

test('the page that displays its own address sends none of it', async ({
  page,
  inbox,
  delivered,
}) => {
  await visit(page, `/testing/redirect${secrets}`);
  await themeToggle(page).click();

  expect(await delivered(2)).toHaveLength(2);
  await expectNoSecret(page, inbox);
});
