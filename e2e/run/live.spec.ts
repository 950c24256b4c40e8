import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, liveHosts, test as base } from '../support/featuresSite';
import { outOfReach } from '../support/reach';
import { visit } from '../support/test';
import { chooseInBar, openEditor, openPanel } from './sample';

const key = 'a-live-key';
const cors = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };
const bytes = Buffer.from([0, 255, 254, 128, 13, 10]);
const answers = {
  '/orders/empty': [204, {}],
  '/orders/large': [200, { 'content-type': 'application/json' }, '{"id":9007199254740993}'],
  '/orders/file': [200, { 'content-type': 'application/pdf' }, bytes],
};

const test = base.extend({
  /** The browser's proxy, which stands for the API at each of its hosts. It also serves the docs. */
  api: async ({ site }, use) => {
    const api = { received: [], allowsOrigins: true };
    const server = createServer(async (request, response) => {
      const { pathname, hostname } = new URL(request.url);
      if (!pathname.startsWith('/orders')) {
        const page = await fetch(site.url + pathname);
        response.writeHead(page.status, { 'content-type': page.headers.get('content-type') ?? '' });
        return response.end(Buffer.from(await page.arrayBuffer()));
      }
      const isPreflight = request.method === 'OPTIONS';
      if (!isPreflight)
        api.received.push({ method: request.method, hostname, pathname, headers: request.headers });
      const [status, headers, body] = (!isPreflight && answers[pathname]) || [200, {}, 'Done.'];
      response.writeHead(status, { ...headers, ...(api.allowsOrigins && cors) }).end(body);
    });
    await new Promise((done) => server.listen(0, '127.0.0.1', done));
    await use(Object.assign(api, { url: `http://127.0.0.1:${server.address().port}` }));
    server.close().closeAllConnections();
  },
  proxy: ({ api }, use) => use({ server: api.url }),
});

async function goLive(page, name, origin = 'http://docs.bakery.example.com') {
  await visit(page, `${origin}/reference/api`);
  const sample = await openEditor(page, name);
  await (await openPanel(page)).getByLabel('The live API').check();
  await page.keyboard.press('Escape');
  await sample.field('API_KEY').fill(key);
  return sample;
}

async function getOrder(order, id) {
  await order.field('id path').fill(id);
  await order.button('Run with these values').click();
}

test('only the typed credential is sent, and the page keeps it in memory alone', async ({
  page,
  context,
  api,
}) => {
  await context.addCookies([{ name: 'session', value: 'mine', url: liveHosts.sandbox }]);
  const order = await goLive(page, 'getOrder', liveHosts.sandbox);
  await getOrder(order, 'a/b?c');
  await expect(order.answer).toContainText(/200 Live.*Done\./s);
  expect(api.received).toMatchObject([
    { pathname: '/orders/a%2Fb%3Fc', headers: { 'x-api-key': key } },
  ]);
  expect(Object.keys(api.received[0].headers)).not.toContain('cookie');
  await expect(order.code).not.toContainText(key);
  await page.reload();
  const kept = await page.evaluate(() =>
    JSON.stringify([{ ...localStorage }, { ...sessionStorage }, location.href, history.state]),
  );
  expect(kept).not.toMatch(new RegExp(`${key}|Done`));
});

test('an empty answer, a large number and a file arrive as they were sent', async ({ page }) => {
  const order = await goLive(page, 'getOrder');
  await getOrder(order, 'empty');
  await expect(order.answer).toContainText(/204.*The answer has no body\./s);
  await getOrder(order, 'large');
  await expect(order.answer).toContainText('9007199254740993');
  await getOrder(order, 'file');
  const download = page.waitForEvent('download');
  await order.button('Save it').click();
  expect(readFileSync(await (await download).path())).toEqual(bytes);
});

test('a write to Production is sent only once it is confirmed', async ({ page, api }) => {
  const order = await goLive(page, 'createOrder');
  await chooseInBar(page, 'Production');
  await order.button('Run with these values').click();
  await expect(page.getByRole('dialog')).toContainText(`POST to ${liveHosts.production}`);
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await outOfReach(page.getByRole('dialog'))).toEqual([]);
  await order.button('Cancel').click();
  await order.button('Run with these values').click();
  await order.button('Send it').click();
  await expect(order.status).toHaveText('200');
  expect(api.received).toMatchObject([{ method: 'POST', hostname: 'api.bakery.example.com' }]);
});

test('a refusal by CORS is explained', async ({ page, api }) => {
  api.allowsOrigins = false;
  const order = await goLive(page, 'getOrder');
  await getOrder(order, 'order-1');
  await expect(order.answer).toContainText(
    'does not allow pages of http://docs.bakery.example.com',
  );
  expect(api.received).toEqual([]);
});
