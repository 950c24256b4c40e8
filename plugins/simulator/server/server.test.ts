import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { slimContracts } from '../../../core/simulator/contract/slimContracts';
import { shop } from '../../../core/simulator/fixtures/shop';
import { whyTurnedAway, whyWithheld } from './addresses';
import { close, listen } from './messages';
import { hostSimulator } from './hostSimulator';

const docs = 'https://docs.shop.example';
const stops = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

async function start(endpoint) {
  const simulation = {
    seed: () => ({}),
    handlers: { getOrder: ({ parameters }) => parameters, getLatest: () => new Response(bytes) },
    webhooks: {
      policy: () => ({ signatureHeader: 'x-sig', timeoutSeconds: 5, retries: 2, retrySeconds: 30 }),
      subscribers: () => ['one'],
      envelope: (_context, { payload }) => ({ url: endpoint, payload, headers: {}, secret: 'key' }),
    },
  };
  const lines = [];
  const running = hostSimulator(
    { contracts: slimContracts([shop]), simulation, siteOrigin: docs },
    {},
    { print: (line) => lines.push(line) },
  );
  const url = await running.listen();
  stops.push(running.close);
  const send = (path, { headers, body, method = body ? 'POST' : 'GET' } = {}) =>
    fetch(url + path, {
      method,
      headers: { 'x-key': 'any', 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  return { url, send, lines };
}

async function receiver(answer) {
  const posts = [];
  const server = createServer(async (message, reply) => {
    const body = Buffer.concat(await message.toArray());
    answer(reply, posts.push({ body, path: message.url, signature: message.headers['x-sig'] }));
    reply.end();
  });
  stops.push(() => close(server));
  return { posts, url: await listen(server, 0, 'a receiver') };
}

const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
const signed = (key, body) => createHmac('sha256', key).update(body).digest('hex');

test('serves on loopback, with path values and bytes intact', async () => {
  const { url, send, lines } = await start();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await send('/orders/a%2Fb%3Fc')).json()).toEqual({ id: 'a/b?c' });
  expect([...new Uint8Array(await (await send('/orders/latest')).arrayBuffer())]).toEqual([
    ...bytes,
  ]);
  const empty = await send('/orders/1', { method: 'DELETE' });
  expect([empty.status, empty.headers.get('content-type')]).toEqual([204, null]);
  expect(lines).toContain('DELETE /orders/1 204');
});

test('refuses a body past its limit and goes on', async () => {
  const { send } = await start();
  expect((await send('/orders', { body: ' '.repeat(5_000_000) })).status).toBe(413);
  expect((await send('/orders')).status).toBe(200);
});

test('says so when the port is taken', async () => {
  const { port } = new URL((await start()).url);
  await expect(hostSimulator({ contracts: [] }).listen(Number(port))).rejects.toThrow(
    /Cannot serve the simulator on port \d+.*--port/,
  );
});

test('lets the docs call it, and turns another site away before anything happens', async () => {
  const { send } = await start();
  const asks = {
    'access-control-request-method': 'PUT',
    'access-control-request-headers': 'x-key',
  };
  const { headers } = await send('/orders', {
    method: 'OPTIONS',
    headers: { origin: docs, ...asks },
  });
  expect(Object.fromEntries(headers)).toMatchObject({
    'access-control-allow-origin': docs,
    'access-control-allow-methods': 'PUT',
    'access-control-allow-headers': 'x-key',
  });

  const other = { origin: 'https://other.example' };
  const refused = await send('/simulator/events', { headers: other, body: { name: 'shipped' } });
  expect([refused.status, refused.headers.get('access-control-allow-origin')]).toEqual([403, null]);
  expect((await refused.json()).detail).toContain('--allow-origin https://other.example');
  expect(await (await send('/simulator/events')).json()).toEqual({ events: [] });
});

test('does not answer under a name that it was not given', async () => {
  const { url } = await start();
  const sent = request(`${url}/simulator/events`, { headers: { host: 'other.example' } }).end();
  const [answer] = await once(sent, 'response');
  expect(answer.resume().statusCode).toBe(403);
});

test.each([
  [{ host: 'localhost:4010', origin: 'http://localhost:3000' }, true],
  [{ host: '10.0.2.2:4010' }, true],
  [{ host: 'given.example' }, true],
  [{ origin: 'null' }, false],
  [{ origin: 'http://localhost.other.example' }, false],
  [{ origin: `${docs}.other.example` }, false],
])('a request with %j is taken: %s', (headers, isTaken) => {
  expect(!whyTurnedAway(headers, { origins: [docs], hosts: ['given.example'] })).toBe(isTaken);
});

test.each([
  ['http://localhost:8080/a', true],
  ['http://[::1]/a', true],
  ['https://127.1/a', true],
  ['https://given.example/a', true],
  ['https://hooks.example/a', false],
  ['http://127.0.0.1.hooks.example/a', false],
  ['http://localhost@hooks.example/a', false],
  ['ftp://localhost/a', false],
  ['nonsense', false],
])('an event may go to %s: %s', (url, mayGo) => {
  expect(!whyWithheld(url, { origins: [], hosts: ['given.example'] })).toBe(mayGo);
});

test('posts a signed event, and tries again after a failure', async () => {
  const { posts, url } = await receiver((reply, count) => reply.writeHead(count > 1 ? 204 : 500));
  const { send, lines } = await start(url);
  await send('/simulator/events', { body: { name: 'shipped' } });
  expect(posts).toHaveLength(1);
  await send('/simulator/clock', { body: { advanceSeconds: 600 } });
  expect(posts.map(({ body, signature }) => signature === signed('key', body))).toEqual([
    true,
    true,
  ]);
  expect(lines).toContain(`shipped to ${url}: 204 (try 2, delivered)`);
});

test('sends a forgery under a chosen id, and follows no redirect', async () => {
  const { posts, url } = await receiver((reply) => reply.writeHead(307, { location: '/on' }));
  const { send } = await start(url);
  const id = crypto.randomUUID();
  const answer = await send('/simulator/events', {
    body: { name: 'shipped', id, secret: 'wrong' },
  });
  expect((await answer.json()).events).toMatchObject([{ id, attempts: [{ status: 307 }] }]);
  expect(posts).toMatchObject([{ path: '/', signature: signed('wrong', posts[0].body) }]);
});

test('logs why an event was not posted', async () => {
  const { send } = await start('no address');
  const answer = await send('/simulator/events', { body: { name: 'shipped' } });
  expect((await answer.json()).events).toMatchObject([
    { outcome: 'logged', note: 'The address is not an HTTP address.', attempts: [] },
  ]);
});

test('a page with no origin gets advice that it can follow', () => {
  const advice = whyTurnedAway({ origin: 'null' }, { origins: [], hosts: [] });
  expect(advice).toContain('Serve the page from localhost');
  expect(advice).not.toContain('--allow-origin');
});
