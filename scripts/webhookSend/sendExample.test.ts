import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { portalOf } from '../../core/settings/fixtures/portal';
import { slimContracts } from '../../core/simulator/contract/slimContracts';
import { maxAnswerBytes } from './postDelivery';
import { sendExample } from './sendExample';

let contracts, server, url, received, printed, answer;

beforeAll(async () => {
  contracts = await Promise.all(
    ['shop', 'depot'].map(async (product) => ({
      product,
      contract: await loadSiteContract(
        path.join(__dirname, 'fixtures', `${product}.yaml`),
        portalOf(),
      ),
    })),
  );
});

beforeEach(async () => {
  received = [];
  printed = [];
  answer = (response) => response.end('thanks');
  server = createServer(async (request, response) => {
    const { method, url: target, headers } = request;
    received.push({ method, target, headers, body: await buffer(request) });
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = new URL(`http://127.0.0.1:${server.address().port}/hooks?from=test`);
});

afterEach(() => {
  server.closeAllConnections();
  server.close();
});

const send = (options = {}, simulation) =>
  sendExample(
    contracts,
    {
      contracts: slimContracts(contracts.map((one) => ({ ...one, version: 'current' }))),
      simulation,
    },
    { event: 'order-updated', url, secret: 'sécret', timeout: 30, ...options },
    (line) => printed.push(line),
  );

describe('the delivery', () => {
  it('is signed over the bytes that arrive, with the CloudEvents headers', async () => {
    await send();
    const [{ method, target, headers, body }] = received;
    expect([method, target]).toEqual(['POST', '/hooks?from=test']);
    expect(JSON.parse(body)).toMatchObject({ state: 'paid', buyer: 'Zoë' });
    expect(headers).toMatchObject({
      'content-type': 'application/json',
      'content-length': String(body.length),
      'x-hmac-signature-sha-256': createHmac('sha256', 'sécret').update(body).digest('hex'),
      'ce-specversion': '1.0',
      'ce-time': '2026-01-02T03:04:05Z',
      'ce-source': 'com.example',
      'ce-type': 'com.example.order-updated',
    });
    expect(printed.slice(-2)).toEqual(['200 OK', 'thanks']);
    expect(JSON.stringify([printed, headers])).not.toContain('sécret');
  });

  it('differs from its re-serialised JSON, which exposes a receiver that signs that', async () => {
    await send();
    expect(String(received[0].body)).not.toBe(JSON.stringify(JSON.parse(received[0].body)));
  });

  it("is signed as the simulation's webhooks say", async () => {
    const webhooks = {
      policy: () => ({ signatureHeader: 'shop-signature' }),
      subscribers: () => ['registered'],
      envelope: (_context, { payload }) => ({ payload: { data: payload }, headers: { t: '7' } }),
      sign: (secret, body, { t }) => `t=${t},v1=${secret.length + body.length}`,
    };
    await send({}, { handlers: {}, webhooks });
    const [{ headers, body }] = received;
    expect(JSON.parse(body).data.state).toBe('paid');
    expect(headers['shop-signature']).toBe(`t=7,v1=${6 + String(body).length}`);
    expect(received).toHaveLength(1);
  });

  it('has a new id each time unless one is given', async () => {
    await send();
    await send();
    await send({ id: 'again' });
    const [first, second, third] = received.map(({ headers }) => headers['ce-id']);
    expect(first).toMatch(/^[0-9a-f-]{36}$/);
    expect(second).not.toBe(first);
    expect(third).toBe('again');
  });

  it('has a time and a source when the contract states neither', async () => {
    await send({ event: 'parcel-lost' });
    expect(Date.parse(received[0].headers['ce-time'])).not.toBeNaN();
    expect(received[0].headers['ce-type']).toBe('com.example.parcel-lost');
  });
});

describe('the choice of example', () => {
  it.each([
    [{ example: 'refunded' }, { state: 'refunded' }],
    [{ product: 'depot' }, { state: 'packed' }],
    [{ event: 'parcel-lost' }, { parcel: 12 }],
    [{ event: 'cart-emptied' }, { cart: 'cart-7' }],
  ])('%j sends %j', async (options, payload) => {
    await send(options);
    expect(JSON.parse(received[0].body)).toEqual(payload);
  });

  it('mentions the other product only when none was chosen', async () => {
    await send({ product: 'shop' });
    expect(printed.join()).not.toContain('depot');
    await send();
    expect(printed).toContain('depot has this event too: add --product depot');
  });

  it.each([
    [{ event: 'parcel_lots' }, 'There is no event "parcel_lots". Did you mean "parcel-lost"?'],
    [{ event: 'parcel-lost', product: 'shop' }, 'shop has no event "parcel-lost".'],
    [{ example: 'payed' }, 'no example "payed". It has: paid, refunded.'],
    [{ event: 'cart-emptied', example: 'paid' }, 'Leave out --example.'],
    [{ event: 'shop-pinged' }, 'has no body to send'],
  ])('%j is refused before anything is sent', async (options, message) => {
    await expect(send(options)).rejects.toThrow(message);
    expect(received).toEqual([]);
  });
});

describe('the answer', () => {
  it('may be any 2xx, with no body', async () => {
    answer = (response) => response.writeHead(204).end();
    await send();
    expect(printed.at(-1)).toBe('204 No Content');
  });

  it.each([
    [401, 'same secret'],
    [404, 'Check the path'],
    [500, 'would count as failed'],
  ])('%d is printed, and fails with advice', async (status, advice) => {
    answer = (response) => response.writeHead(status).end('no');
    await expect(send()).rejects.toThrow(advice);
    expect(printed.slice(-2)).toEqual([expect.stringContaining(String(status)), 'no']);
  });

  it('is not followed when it redirects', async () => {
    answer = (response) => response.writeHead(307, { location: '/moved' }).end();
    await expect(send()).rejects.toThrow('not followed: it points to /moved');
    expect(received).toHaveLength(1);
  });

  it('is cut when it is long, even if it never ends', async () => {
    answer = (response) => response.write('x'.repeat(maxAnswerBytes * 2));
    await send();
    expect(printed.slice(-2)).toEqual(['x'.repeat(maxAnswerBytes), expect.stringContaining('cut')]);
  });

  it('is printed without control characters', async () => {
    answer = (response) => response.end('a\u001b[2J\r\n\tb');
    await send();
    expect(printed.at(-1)).toBe('a\uFFFD[2J\n\tb');
  });
});

describe('a receiver that cannot be reached', () => {
  it.each([
    ['is silent', () => {}],
    ['stalls in its body', (response) => response.write('wait')],
  ])('times out when it %s', async (_name, stall) => {
    answer = stall;
    await expect(send({ timeout: 0.2 })).rejects.toThrow('did not answer within 0.2 s');
  });

  it('is named when it has stopped', async () => {
    await once(server.close(), 'close');
    await expect(send()).rejects.toThrow(`Cannot deliver to ${url.origin}: nothing is listening`);
  });

  it('is reported when it hangs up', async () => {
    answer = (response) => response.destroy();
    await expect(send()).rejects.toThrow('the connection was closed');
  });

  it('is reported when it has no TLS', async () => {
    url.protocol = 'https:';
    await expect(send()).rejects.toThrow('Try http://');
  });
});
