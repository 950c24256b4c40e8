import { hydrated, visit } from '../support/test';
import { browseTo, expect, depot, test, token, shop, viewsOf } from './test';

test('Home sends one event, as base64 JSON in a batch', async ({
  page,
  inbox,
  delivered,
  problems,
  baseURL,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, '/');
  const size = await page.evaluate(() => ({
    windowWidth: document.documentElement.clientWidth,
    windowHeight: document.documentElement.clientHeight,
  }));

  expect(await delivered(1)).toMatchObject([
    {
      name: 'Home',
      type: 'page-view',
      darkMode: true,
      pageTitle: 'Home | Docs',
      ...size,
      path: '/',
      $current_url: `${baseURL}/`,
      token,
    },
  ]);
  expect(inbox.to('/track/')).toMatchObject([
    {
      method: 'POST',
      isBatch: true,
      query: { verbose: '1', ip: '0' },
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
    },
  ]);
  expect(problems).toEqual([]);
});

test('going from Home to a landing sends one event, with the new title', async ({
  page,
  delivered,
}) => {
  await visit(page, '/');
  await delivered(1);
  await browseTo(page, shop);
  const title = await page.title();

  expect(await delivered(2)).toMatchObject([
    { name: 'Home' },
    {
      name: title.replace(' | Docs', ''),
      type: 'page-view',
      pageTitle: title,
      path: shop,
      product: 'the-shop',
      darkMode: false,
    },
  ]);
});

test('every way of arriving sends one view with its own title', async ({ page, delivered }) => {
  const shown = [];
  async function arriveBy(move) {
    const title = await page.title();
    await move();
    await hydrated(page);
    if (move !== reload) await expect(page).not.toHaveTitle(title);
    shown.push({ path: new URL(page.url()).pathname, pageTitle: await page.title() });
    expect(viewsOf(await delivered(shown.length))).toMatchObject(shown);
  }
  const reload = () => page.reload();

  await arriveBy(() => page.goto(shop));
  await arriveBy(() => page.locator('a[rel=next]').click());
  await arriveBy(() => browseTo(page, '/coverage-explorer'));
  await arriveBy(() => browseTo(page, depot));
  await arriveBy(() => page.goBack());
  await arriveBy(() => page.goForward());
  await arriveBy(reload);
});

test('a change of anchor or query, or a link to the same page, sends nothing', async ({
  page,
  delivered,
}) => {
  await visit(page, shop);
  await page.evaluate(() => (location.hash = 'content'));
  await page.evaluate(() => {
    history.pushState(null, '', '?filter=1');
    dispatchEvent(new PopStateEvent('popstate', { state: { key: 'filter' } }));
  });
  await page.locator(`footer a[href="${shop}"]`).click();
  await expect(page).toHaveURL(shop);
  await page.goBack();

  expect(await delivered(1)).toMatchObject([{ path: shop }]);
});

test('an address that is sent on to a page counts as that page alone', async ({
  page,
  delivered,
}) => {
  await page.goto(`${shop}/`, { waitUntil: 'commit' });
  await page.waitForURL(shop);
  await hydrated(page);
  await delivered(1);
  await page.evaluate(() => {
    history.pushState(null, '', '/old/coverage-explorer/detail');
    dispatchEvent(new PopStateEvent('popstate', { state: { key: 'old' } }));
  });
  await page.waitForURL('/coverage-explorer/detail');

  expect(await delivered(2)).toMatchObject([{ path: shop }, { path: '/coverage-explorer/detail' }]);
});
