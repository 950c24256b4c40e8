import { createHmac } from 'node:crypto';
import { day, open, origin, seeded, slim } from '../fixtures/portal';

describe('credentials and events', () => {
  test('a revoked token stops working', async () => {
    const { ok, send, tokenFor } = open();
    const token = await tokenFor('new');
    await ok(`PUT /access-token/${token}/revoke`);
    expect((await send('POST /company/search', {}, { 'x-public-token': token })).body.code).toBe(
      40102,
    );
  });

  test('an idempotency key replays for a day', async () => {
    const { ok, advance } = open();
    const create = async (headers) => (await ok('POST /secrets', { name: 'a' }, headers))._id;
    const key = { 'Idempotency-Key': '1' };
    const ids = [await create(key), await create(key), await create()];
    await advance(day);
    ids.push(await create(key));
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
  });

  test('a secret can be rotated, and retries use the new settings', async () => {
    const posts = [];
    const deliver = async (post) => ({ status: posts.push(post) && 500 });
    const { ok, send, advance } = open({ deliver });
    await ok('POST /simulator/events', { name: 'task-status-updated' });
    const { _id: secretId, token } = await ok('POST /secrets', { name: 'New' });
    const settings = { url: `${origin}/new`, eventTypes: ['task-status-updated'], secretId };
    await ok(`PUT /webhooks/endpoints/${seeded.endpoint}`, settings);
    await ok(`DELETE /secrets/${seeded.secret}`);
    await advance(3600);

    const old = 'example-secret-5b90c1a47d2e';
    const signatures = [old, token, token, token].map((secret) =>
      createHmac('sha256', secret).update(posts[0].body).digest('hex'),
    );
    expect(posts.map(({ headers }) => headers['x-hmac-signature-sha-256'])).toEqual(signatures);
    expect(new Set(posts.map(({ headers }) => headers['ce-id'])).size).toBe(1);
    expect((await send('GET /user', undefined, { 'x-api-secret': old })).body.code).toBe(40101);
  });

  test('an endpoint keeps its version, and has a secret only while it names one', async () => {
    const { ok } = open();
    const settings = { url: origin, eventTypes: ['task-status-updated'] };
    const signed = { ...settings, secretId: seeded.secret };
    const made = await ok('POST /webhooks/endpoints', signed, { 'x-simulator-version': 'v1' });
    const { _id } = made.data.endpoint;
    expect(_id).toMatch(/^[\da-f]{24}$/);
    const changed = await ok(`PUT /webhooks/endpoints/${_id}`, settings);
    expect(changed).toEqual({ _id, apiVersion: 'v1', ...settings });
    expect((await ok('GET /webhooks/endpoints')).data.endpoints.at(-1)).toEqual(changed);
  });

  test('only the answer that makes a secret holds its value', async () => {
    const { ok } = open();
    const { token, ...made } = await ok('POST /secrets', { name: 'New' });
    const { secrets } = (await ok('GET /secrets')).data;
    expect(secrets.map(({ name }) => name)).toEqual(['Webhook signing', 'Retired', 'New']);
    expect(secrets.at(-1)).toEqual({ ...made, lastFour: token.slice(-4) });
  });

  test('deleting an endpoint drops its retries', async () => {
    const deliver = jest.fn(async () => ({ status: 500 }));
    const { ok, advance } = open({ deliver });
    await ok('POST /simulator/events', { name: 'task-status-updated' });
    await ok(`DELETE /webhooks/endpoints/${seeded.endpoint}`);
    await advance(3600);
    expect(deliver).toHaveBeenCalledTimes(1);
  });

  test('an endpoint can name exactly the events that the contracts have', () => {
    const names = new Set(slim.flatMap(({ events }) => events.map(({ name }) => name)));
    expect(slim[0].schemas.EventType.enum).toEqual([...names]);
  });
});
