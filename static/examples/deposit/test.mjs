import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { createBackend } from './backend.mjs';
import { createSimulator } from './simulator.mjs';

const user = {
  identifier: 'user-7',
  accounts: [{ accountNumber: '220000000', routingNumber: '110000000', type: 'checking' }],
};

async function setUp(t) {
  const simulator = createSimulator({ seed: 1, now: '2026-03-09T15:00:00Z', strict: true });
  t.after(simulator.close);
  const send = async (method, path, body) => {
    const headers = { 'content-type': 'application/json', 'x-api-key': 'k', 'x-api-secret': 's' };
    const response = await simulator.fetch(path, { method, headers, body: JSON.stringify(body) });
    assert.equal(response.status, 200, response.headers.get('simulator-message') ?? undefined);
    return response.json();
  };

  const secret = await send('POST', '/secrets', { name: 'Webhook signing' });
  const outcomes = [];
  const backend = createBackend({
    baseUrl: await simulator.listen(),
    apiKey: 'k',
    apiSecret: 's',
    webhookSecret: secret.token,
    onOutcome: (event) => outcomes.push(event),
    retryMs: 1,
  });
  await once(backend.receiver.listen(0, '127.0.0.1'), 'listening');
  t.after(() => backend.receiver.close());
  await send('POST', '/webhooks/endpoints', {
    url: `http://127.0.0.1:${backend.receiver.address().port}/webhooks`,
    eventTypes: ['task-status-updated', 'task-status-patched'],
    secretId: secret._id,
  });

  // This stands in for the user in Transact.
  async function switchAs(username) {
    const { publicToken, tasks } = await backend.startDeposit(user);
    const { taskIds } = await send('POST', '/simulator/sign-in', { publicToken, username, tasks });
    await simulator.advance(120);
    return taskIds[0];
  }
  return { simulator, backend, outcomes, switchAs };
}

test('records a completed switch, though the API fails at first', async (t) => {
  const { simulator, backend, outcomes, switchAs } = await setUp(t);
  await simulator.addFault({ operationId: 'createAccessToken', times: 2, status: 503 });
  assert.equal(backend.statusOf(await switchAs('test-good')), 'completed');
  assert.equal(outcomes[0].user.identifier, user.identifier);
});

test('records why a switch failed', async (t) => {
  const { backend, outcomes, switchAs } = await setUp(t);
  assert.equal(backend.statusOf(await switchAs('test-paycard')), 'failed');
  assert.equal(outcomes[0].data.reason, 'enrolled-in-paycard');
});

test('acts once on an event that comes twice', async (t) => {
  const { simulator, outcomes, switchAs } = await setUp(t);
  await simulator.addFault({ event: 'task-status-updated', times: 3, twice: true });
  await switchAs('test-good');
  assert.equal(outcomes.length, 1);
});

test('keeps the outcome when an earlier state comes late', async (t) => {
  const { simulator, backend, switchAs } = await setUp(t);
  await simulator.addFault({ event: 'task-status-updated', times: 2, delaySeconds: 60 });
  assert.equal(backend.statusOf(await switchAs('test-good')), 'completed');
});

test('starts one task when its answer is lost', async (t) => {
  const { simulator, backend, outcomes, switchAs } = await setUp(t);
  await switchAs('test-good');
  const operationId = 'createTaskWorkflowFromLinkedAccount';
  await simulator.addFault({ operationId, loseAnswer: true });

  const task = await backend.changeShare(outcomes[0].linkedAccount, 25);
  await simulator.advance(120);

  const tries = (await simulator.requests()).filter((one) => one.operationId === operationId);
  assert.equal(tries.length, 2);
  assert.deepEqual(
    outcomes.slice(1).map((event) => event.task),
    [task],
  );
});
