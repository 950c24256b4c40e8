import { createHmac } from 'node:crypto';
import { open, shop } from './fixtures/shop';
import { limits } from './limits';

const simulation = {
  seed: () => ({ orders: [] }),
  handlers: {
    listOrders: ({ world }) => world.orders,
    createOrder: ({ world, body, schedule }) => {
      schedule(60, 'ship', world.orders.push(body) - 1);
      return body;
    },
    getOrder: ({ emit }) => emit('shiped', {}),
  },
  jobs: {
    ship: ({ world, emit }, index) => {
      world.orders[index].note = 'shipped';
      emit('shipped', { index });
    },
  },
  webhooks: {
    policy: () => ({ signatureHeader: 'x-sig', timeoutSeconds: 1, retries: 2, retrySeconds: 30 }),
    subscribers: () => ['one'],
    envelope: (_context, { payload }) => ({ url: 'https://a.example', payload, secret: 'key' }),
  },
};

async function ordered(options = {}) {
  const opened = open([shop], { simulation, realTime: () => 0, ...options });
  await opened.send('POST /orders', { body: { description: 'Tea' } });
  return opened;
}

test('a fault in a handler becomes a 500 that explains it', async () => {
  const { status, body } = await (await ordered()).send('GET /orders/1');
  expect([status, body.detail]).toEqual([500, expect.stringContaining('Did you mean "shipped"?')]);
});

test('work happens when real time or the control makes it due', async () => {
  let time = 0;
  const { send, advance } = await ordered({ realTime: () => time });
  await advance(59);
  expect((await send('GET /orders')).body[0].note).toBeUndefined();
  time = 1000;
  expect((await send('GET /orders')).body[0].note).toBe('shipped');
});

test('a saved state goes on in another simulator, and a reset forgets it', async () => {
  const state = JSON.parse(JSON.stringify((await ordered()).simulator.save()));
  const { send, advance, simulator } = open([shop], { simulation, state, realTime: () => 0 });
  await advance(60);
  expect((await send('GET /orders')).body).toEqual([{ description: 'Tea', note: 'shipped' }]);
  expect((await send('POST /simulator/reset')).body.now).toBe('1970-01-01T00:00:00.000Z');
  expect([(await send('GET /orders')).body, simulator.events()]).toEqual([[], []]);
});

test('with nowhere to deliver, an event is signed, logged and told to subscribers', async () => {
  const { simulator, advance } = await ordered();
  const listener = jest.fn();
  simulator.subscribe(listener);
  await advance(60);
  const [event] = simulator.events();
  const signature = createHmac('sha256', 'key').update(event.body).digest('hex');
  expect(event).toMatchObject({ outcome: 'logged', signature, headers: { 'x-sig': signature } });
  expect(listener.mock.calls).toEqual([[event]]);
});

test.each([
  [[500, 204], 'delivered'],
  [[500, 302, 404], 'failed'],
])('answers %j end as %s', async (statuses, outcome) => {
  const answers = [...statuses];
  const { simulator, advance } = await ordered({
    deliver: async () => ({ status: answers.shift() }),
  });
  await advance(3600);
  const attempts = statuses.map((status, index) => ({
    status,
    time: new Date(60_000 + index * 30_000).toISOString(),
  }));
  expect(simulator.events()).toMatchObject([{ outcome, attempts }]);
});

test('an endpoint can call back before it answers, and sees the time of the event', async () => {
  const seen = [];
  const { send, advance } = await ordered({
    deliver: async () => {
      seen.push((await send('GET /simulator/clock')).body.now);
      return { status: 200 };
    },
  });
  await advance(3600);
  expect(seen).toEqual(['1970-01-01T00:01:00.000Z']);
});

test('sends the example of an event', async () => {
  const { send } = open();
  const { body } = await send('POST /simulator/events', { body: { name: 'shipped' } });
  expect(JSON.parse(body.events[0].body)).toEqual({ id: 7 });
  expect((await send('POST /simulator/events', { body: { name: 'ship' } })).status).toBe(404);
});

test('a full state refuses writes until it is reset', async () => {
  const { send } = await ordered();
  const order = () =>
    send('POST /orders', { body: { description: 'a'.repeat(limits.stateCharacters / 5) } });
  for (let count = 0; count < 5; count++) expect((await order()).status).toBe(201);
  expect((await order()).status).toBe(507);
  await send('POST /simulator/reset');
  expect((await order()).status).toBe(201);
});
