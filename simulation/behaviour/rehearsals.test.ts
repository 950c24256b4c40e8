import { createHmac } from 'node:crypto';
import { listEntries } from '../../core/openapi/contract/listEntries';
import { controlsFor } from '../../core/simulator/contract/slimContracts';
import { simulation } from '..';
import {
  as,
  faultsIn,
  open,
  origin,
  published,
  sampleRequest,
  seeded,
  verify,
} from '../fixtures/portal';

const endpoint = (url, eventTypes = ['task-status-updated']) => ({ url, eventTypes });

test('endpoints that are down cost a working one nothing', async () => {
  let received = 0;
  const deliver = async ({ url }) => {
    if (!url.endsWith('/up')) throw new Error('ECONNREFUSED');
    return { status: ++received && 200 };
  };
  const { ok, advance } = open({ deliver });
  await ok(`DELETE /webhooks/endpoints/${seeded.endpoint}`);
  for (let index = 19; index >= 0; index--) {
    await ok('POST /webhooks/endpoints', endpoint(`${origin}/${index || 'up'}`));
  }
  for (let count = 0; count < 120; count++) {
    await ok('POST /simulator/events', { name: 'task-status-updated' });
  }
  await advance(600);
  expect(received).toBe(120);
});

test.each([
  [true, 429],
  [false, 200],
])('with rateLimit: %s, the 121st request of a minute gets %i', async (rateLimit, status) => {
  const { ok, send } = open({ rateLimit });
  for (let count = 0; count < 120; count++) await ok('GET /secrets');
  expect((await send('GET /secrets')).status).toBe(status);
});

test('an example event can be about my own task and user', async () => {
  const { ok, events } = open();
  await ok('POST /simulator/events', { name: 'task-status-updated', task: 't', identifier: 'me' });
  expect(events('task-status-updated')).toMatchObject([{ task: 't', user: { identifier: 'me' } }]);
});

test('the failed example is about another task than the completed one', async () => {
  const { ok, events } = open();
  for (const example of ['completed', 'failed']) {
    await ok('POST /simulator/events', { name: 'task-status-updated', example });
  }
  expect(new Set(events('task-status-updated').map(({ task }) => task)).size).toBe(2);
});

test('an endpoint of v1 and one of v2 get each change in their own shapes', async () => {
  const { ok, simulator } = open();
  const name = 'pay-link-accounts-updated';
  await ok('POST /webhooks/endpoints', endpoint(`${origin}/v1`, [name]), {
    'x-simulator-version': 'v1',
  });
  await ok('POST /webhooks/endpoints', endpoint(`${origin}/current`, [name]));
  await ok('POST /pay-link/accounts', { companyId: seeded.merchant }, as(seeded.user));
  for (const { contract, version } of published.filter(({ product }) => product === 'paylink')) {
    const payload = JSON.parse(simulator.events().find(({ url }) => url?.endsWith(version)).body);
    const { body } = listEntries(contract, 'event').find((one) => one.name === name);
    expect(faultsIn(contract, body, payload)).toEqual([]);
    expect('connectionStatus' in payload.data.accounts[0]).toBe(version === 'v1');
  }
});

test("the rotation guide's steps lose no event of a live token", async () => {
  const { ok, signIn, simulator } = open();
  const old = await ok('POST /secrets', { name: 'Old' });
  const made = await ok('POST /access-token', { identifier: 'a' }, { 'x-api-secret': old.token });
  const { _id } = (await ok('POST /webhooks/endpoints', endpoint(origin))).data.endpoint;
  const own = await ok('POST /secrets', { name: 'Signing' });
  await ok(`PUT /webhooks/endpoints/${_id}`, { ...endpoint(origin), secretId: own._id });
  await ok(`DELETE /secrets/${old._id}`);
  await signIn(made.data.publicToken, 'test-good', verify);
  const events = simulator.events().filter(({ url }) => url === origin);
  const signed = ({ body }) => createHmac('sha256', own.token).update(body).digest('hex');
  expect(events).toHaveLength(3);
  expect(events.map(({ signature }) => signature)).toEqual(events.map(signed));
});

test('tax forms come after their task has completed', async () => {
  const { ok, tokenFor, advance, taskOf, events } = open();
  const signIn = { publicToken: await tokenFor('a'), username: 'test-good' };
  const tasks = [{ operation: 'tax' }];
  const [id] = (await ok('POST /simulator/sign-in', { ...signIn, tasks })).taskIds;
  await advance(3);
  expect(await taskOf(id)).toMatchObject({ status: 'completed', payrollDataAvailable: false });
  expect(events('payroll-data-fetched')).toEqual([]);
  await advance(3);
  expect(events('payroll-data-fetched')).toHaveLength(1);
});

test('jobs differ by employer, and test users have variable pay or missing fields', async () => {
  const { ok, tokenFor, signIn } = open();
  const token = await tokenFor('a');
  await signIn(token, 'test-variable-pay', verify);
  const { data: statements } = await ok('GET /statements/a?limit=3');
  expect(new Set(statements.map(({ grossAmount }) => grossAmount)).size).toBeGreaterThan(1);
  const [last, before] = statements;
  expect(last.ytdGrossAmount).toBeCloseTo(before.ytdGrossAmount + last.grossAmount);

  const companyId = (await ok('GET /simulator/sign-in')).companies[1].id;
  await signIn(token, 'test-good', verify, { companyId });
  const [one, other] = (await ok('GET /employment/a')).data;
  expect(one.jobTitle).not.toBe(other.jobTitle);
  await signIn(token, 'test-missing-fields', verify, { companyId });
  expect((await ok('GET /employment/a')).data[1]).not.toHaveProperty('jobTitle');
});

test('an address that cannot get events is told of when it is registered', async () => {
  const { send } = open({ whyWithheld: (url) => (url.includes('far') ? 'Too far.' : undefined) });
  const register = (url) => send('POST /webhooks/endpoints', endpoint(url));
  expect((await register('http://127.0.0.1:99999')).status).toBe(422);
  const { status, headers } = await register('https://far.example');
  expect([status, headers.get('simulator-message')]).toEqual([
    200,
    expect.stringContaining('far.'),
  ]);
});

test("each sample of the simulator's own reference works, from the top down", async () => {
  const controls = controlsFor(published, simulation);
  const { simulator } = open();
  for (const entry of listEntries(controls, 'operation')) {
    const { status } = await simulator.fetch(sampleRequest(controls, entry));
    expect([entry.operationId, status]).toEqual([entry.operationId, 200]);
  }
});

test('the same calls give the same bytes, and a state that was edited badly is refused', async () => {
  async function run() {
    const api = open({ seed: 7 });
    await api.signIn(await api.tokenFor('a'), 'test-good', verify);
    const { headers, body } = await api.send('GET /statements/a');
    return { api, bytes: JSON.stringify([[...headers], body, api.simulator.events()]) };
  }
  const [{ api, bytes }, again] = [await run(), await run()];
  expect(again.bytes).toBe(bytes);

  const state = await api.ok('GET /simulator/state');
  await again.api.ok('PUT /simulator/state', state);
  state.world.users[1].cards = 'none';
  await expect(api.ok('PUT /simulator/state', state)).rejects.toThrow('world.users.1.cards');
});
