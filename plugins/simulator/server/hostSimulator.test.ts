import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { slimContracts } from '../../../core/simulator/contract/slimContracts';
import { garden } from '../../../core/simulator/fixtures/garden';
import { hostSimulator } from './hostSimulator';
import { close, listen } from './messages';

const contracts = slimContracts([garden]);
const now = '2026-03-09T15:00:00Z';
const headers = { 'x-key': 'my-own-key', 'content-type': 'application/json' };
const stops = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

function create(options) {
  const events = [];
  const onEvent = (event) => void events.push(event);
  const simulator = hostSimulator({ contracts }, { seed: 1, now, onEvent, ...options });
  stops.push(simulator.close);
  const post = (path, body, init) =>
    simulator.fetch(path, { method: 'POST', headers, body: JSON.stringify(body), ...init });
  const names = async () =>
    (await (await simulator.fetch('/plants', { headers })).json()).map(({ name }) => name);
  return { ...simulator, events, post, names, add: (name) => post('/plants', { name }) };
}

describe('repeating', () => {
  async function bytesOf(options) {
    const { add, advance, events } = create(options);
    const text = await (await add('Rose')).text();
    await advance(0);
    return JSON.stringify([text, events]);
  }

  test('a hundred simulators with one seed give the same bytes, and another seed others', async () => {
    const all = await Promise.all(Array.from({ length: 100 }, () => bytesOf()));
    expect(new Set(all).size).toBe(1);
    expect(all[0]).toMatch(/2026-03-09T15:00:00.*plant\.created/);
    expect(await bytesOf({ seed: 2 })).not.toBe(all[0]);
  });

  test('a saved state goes on in another simulator, at its own time', async () => {
    const [first, second] = [create(), create({ seed: 9, now: '2030-01-01' })];
    await first.add('Rose');
    await second.load(await first.save());
    expect(await second.names()).toEqual(await first.names());
    expect(await (await second.add('Iris')).text()).toBe(await (await first.add('Iris')).text());
  });

  test.each([
    [{}, 'format is required'],
    [{ format: 2 }, 'format is 2, and this simulator reads 1'],
    [{ format: 1, now: 'soon' }, 'now must'],
    [
      { format: 1, stores: { shp: {} } },
      'stores.shp is no API of this simulator. Did you mean "shop"?',
    ],
    [{ format: 1, stores: { shop: { plants: { records: 1 } } } }, /stores.shop.*plants/],
    [{ format: 1, jobs: [{ at: 0, name: 'water' }] }, 'jobs.0.name is no job'],
  ])('the state %j is refused, and the old one stays', async (state, cause) => {
    const { add, load, names } = create();
    await add('Rose');
    await expect(load(state)).rejects.toThrow(cause);
    expect(await names()).toContain('Rose');
  });

  test('a time without a zone is refused', () => {
    expect(() => create({ now: '2026-03-09T15:00' })).toThrow('with its zone');
  });
});

describe('a fault', () => {
  test('fails the next calls of its operation alone, and does no work', async () => {
    const { addFault, add, names } = create();
    await addFault({ operationId: 'addPlant', times: 2, status: 503 });
    const before = await names();
    const statuses = [];
    for (const name of ['a', 'b', 'c']) statuses.push((await add(name)).status);
    expect(statuses).toEqual([503, 503, 201]);
    expect(await names()).toHaveLength(before.length + 1);
  });

  test('does the work and loses the answer, in the process and on a socket', async () => {
    const { addFault, add, names, listen: serve, requests } = create();
    await addFault({ times: 2, loseAnswer: true });
    await expect(add('Rose')).rejects.toThrow(TypeError);
    const init = { method: 'POST', headers, body: '{"name":"Iris"}' };
    await expect(fetch(`${await serve()}/plants`, init)).rejects.toThrow('fetch failed');
    expect(await names()).toEqual(expect.arrayContaining(['Rose', 'Iris']));
    expect((await requests()).map(({ status }) => status)).toEqual([undefined, undefined, 200]);
  });

  test("holds an answer back until the caller's timeout, or until it is closed", async () => {
    const { addFault, post, add, close: stop } = create();
    await addFault({ times: 2, delaySeconds: 3000 });
    const late = post('/plants', {}, { signal: AbortSignal.timeout(20) });
    await expect(late).rejects.toMatchObject({ name: 'TimeoutError' });
    const waiting = add('Rose');
    await stop();
    await expect(waiting).rejects.toThrow('closed');
  });

  test.each([
    [{ twice: true }, ['a', 'a', 'b'], []],
    [{ outOfOrder: true }, ['b', 'a'], []],
    [{ delaySeconds: 300 }, ['b'], ['a']],
  ])('%j delivers %j, and later %j', async (fault, soon, later) => {
    const { addFault, add, advance, events } = create();
    const taken = () => events.splice(0).map(({ body }) => JSON.parse(body).name);
    await addFault({ event: 'plant.created', ...fault });
    await add('a');
    await add('b');
    await advance(0);
    expect(taken()).toEqual(soon);
    await advance(300);
    expect(taken()).toEqual(later);
  });

  test.each([
    [{ operationId: 'addPlants', status: 500 }, 'Did you mean "addPlant"?'],
    [{ event: 'frots', twice: true }, 'Did you mean "frost"?'],
    [{ operationId: 'addPlant' }, 'must have one of: status, delaySeconds, loseAnswer'],
    [{ twice: true }, 'twice needs event'],
    [{ status: 500, time: 2 }, 'time'],
  ])('that could never happen is refused: %j', async (fault, cause) => {
    await expect(create().addFault(fault)).rejects.toThrow(cause);
  });
});

test('the log marks what the contract does not name, and hides credentials', async () => {
  const { post, requests } = create();
  const body = { name: 'Rose', colour: 'red', password: 'hunter-2' };
  expect((await post('/plants?zone=3', body)).status).toBe(201);
  const [logged] = await requests();
  expect(logged).toMatchObject({ operationId: 'addPlant', status: 201, body: { colour: 'red' } });
  expect(logged.unknown.map(({ path }) => path)).toEqual(['zone', 'colour', 'password']);
  expect(JSON.stringify(logged)).not.toMatch(/my-own-key|hunter-2/);

  const refused = await create({ strict: true }).post('/plants?zone=3', body);
  expect([refused.status, await refused.text()]).toEqual([
    422,
    expect.stringMatching(/zone.*colour/),
  ]);
});

describe('events', () => {
  test('go to a function, signed, and again if it fails', async () => {
    const onEvent = jest.fn().mockRejectedValueOnce(new Error('No.'));
    const { add, advance } = create({ onEvent, webhookSecret: 'key' });
    await add('Rose');
    await advance(600);
    const [[{ body, headers: sent }], ...again] = onEvent.mock.calls;
    const signature = createHmac('sha256', 'key').update(body).digest('hex');
    expect([sent['x-hmac-signature-sha-256'], again.length]).toEqual([signature, 1]);
  });

  test('can be about my own record, and are logged each time', async () => {
    const { post, events, fetch: get } = create();
    const choice = { name: 'frost', id: crypto.randomUUID(), createdAt: now, payload: { id: 'b' } };
    await post('/simulator/events', choice);
    await post('/simulator/events', choice);
    expect(JSON.parse(events[1].body)).toEqual({ id: 'b', name: 'Fern', createdAt: now });
    expect((await (await get('/simulator/events')).json()).events).toHaveLength(2);
    expect((await post('/simulator/events', { name: 'frost', task: 'a' })).status).toBe(422);
  });

  test('may not go off this machine unasked', () => {
    expect(() => create({ webhookUrl: 'https://hooks.example' })).toThrow('--allow-host');
  });

  test('a reset ends a move of the clock that waits for a silent receiver', async () => {
    const silent = createServer();
    stops.push(() => close(silent));
    const webhookUrl = await listen(silent, 0, 'a receiver');
    const { add, post, reset } = create({ webhookUrl });
    const arrived = once(silent, 'request');
    await add('Rose');
    const moving = post('/simulator/clock', { advanceSeconds: 600 });
    const [request] = await arrived;
    const hungUp = new Promise((resolve) => request.socket.on('close', resolve));
    await reset();
    expect(await (await moving).json()).toEqual({ now: '2026-03-09T15:00:00.000Z' });
    await hungUp;
  });
});
