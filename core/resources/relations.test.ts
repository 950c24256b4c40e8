import { apiWith, array, crud, integer, like, object, orNull, text } from './fixtures/api';
import { input, name, thing, thingsApi, thingWith } from './fixtures/things';

test('a parent scopes a collection: an unknown one is accepted, and a deleted one is not', async () => {
  const part = object({ id: like('pt_1'), name: text, thing_id: text });
  const { post, get, send, statusOf } = thingsApi({
    'POST /things/{id}/parts': { takes: name, gives: part },
    'GET /things/{id}/parts': { gives: array(part) },
    'GET /things/{id}/parts/{part}': { gives: part },
    'GET /things/{id}/weight': { gives: integer },
  });
  const { id } = await post('/things', { name: 'A' });
  const made = await post(`/things/${id}/parts`, { name: 'B' });
  expect(await get(`/things/${id}/parts`)).toEqual([{ id: made.id, name: 'B', thing_id: id }]);
  expect(await get('/things/unseen/parts')).toEqual([]);
  expect(await statusOf(`GET /things/unseen/parts/${made.id}`)).toBe(404);
  await send(`DELETE /things/${id}`);
  expect(await statusOf(`GET /things/${id}/parts`)).toBe(404);
  expect(await statusOf(`GET /things/${id}/weight`)).toBe(404);
});

test.each([
  ['a list of parents', { shelves: array(text) }, { shelves: ['s0', 's1'] }],
  ['a field that no answer shows', { shelf: text }, { shelf: 's1' }],
  ['an id that leads its name', { idShelf: text }, { idShelf: 's1' }],
  [
    'a reference with a type',
    { on: object({ type: { enum: ['shelf', 'desk'] }, id: text }) },
    { on: { id: 's1' } },
  ],
])('a record is listed under the parent that it names in %s', async (_name, fields, sent) => {
  const more = { 'GET /shelves/{id}/things': { gives: array(thing) } };
  const { post, get } = thingsApi(more, thing, object({ name: text, ...fields }));
  const made = await post('/things', { name: 'A', ...sent });
  await post('/things', { name: 'Elsewhere' });
  expect(await get('/shelves/s1/things')).toEqual([made]);
  expect(await get('/shelves/s2/things')).toEqual([]);
});

test('what is made below a record of its own kind is one of them', async () => {
  const record = thingWith({ parent_id: orNull(text) });
  const { post, get } = thingsApi(
    {
      'POST /things/{id}/subthings': { takes: input, gives: record },
      'GET /things/{id}/subthings': { gives: array(record) },
    },
    record,
  );
  const { id } = await post('/things', { name: 'A' });
  const child = await post(`/things/${id}/subthings`, { name: 'B' });
  expect(await get(`/things/${child.id}`)).toMatchObject({ name: 'B', parent_id: id });
  expect(await get(`/things/${id}/subthings`)).toEqual([child]);
});

test.each(['/shelves/{shelf}/things', '/shelves/{shelf}/scan'])(
  'what %s starts can be read at its own path',
  async (path) => {
    const gives = { $ref: '#/components/schemas/Thing' };
    const { post, get } = apiWith(
      { [`POST ${path}`]: { status: 202, gives }, 'GET /things/{id}': { gives } },
      { components: { schemas: { Thing: thing } } },
    );
    const start = () => post(path.replace('{shelf}', 's1'));
    const [first, second] = [await start(), await start()];
    expect(first.id).not.toBe(second.id);
    expect(await get(`/things/${second.id}`)).toEqual(second);
  },
);

test('a record named by two steps may be made at the top, and holds its owner by login', async () => {
  const repo = thingWith({ id: like(5), owner: object({ id: like(1), login: like('ada') }) });
  const { post, get } = apiWith({
    'POST /repos': { takes: input, gives: repo },
    'GET /repos': { gives: array(repo) },
    'GET /repos/{owner}/{repo}': { gives: repo },
    'POST /owners/{owner}/repos': { takes: input, gives: repo },
    'GET /owners/{owner}/repos': { gives: array(repo) },
  });
  const top = await post('/repos', { name: 'a' });
  const owned = await post('/owners/bob/repos', { name: 'b' });
  expect(owned.owner).toEqual({ id: 1, login: 'bob' });
  expect([await get('/repos/ada/a'), await get('/repos/bob/b')]).toEqual([top, owned]);
});

test("the caller's own list has the records too", async () => {
  const { post, get } = thingsApi({ 'GET /me/things': { gives: array(thing) } });
  const made = await post('/things', { name: 'A' });
  expect(await get('/me/things')).toContainEqual(made);
});

test('an action answers with the stored record, and the events that name a deed fire', async () => {
  const record = thingWith({ status: { enum: ['open', 'cancelled'] } });
  const event = {
    post: {
      requestBody: {
        content: {
          'application/json': {
            schema: object({ id: like('evt_1a2b'), data: object({ object: record }) }),
          },
        },
      },
    },
  };
  const webhooks = {
    'thing.created': event,
    'thing.cancelled': event,
    'thing.deleted': event,
    'other.created': event,
  };
  const { post, send, statusOf, simulator } = apiWith(
    crud(record, input, { 'POST /things/{id}/cancel': { gives: record } }),
    { webhooks },
  );
  const { id } = await post('/things', { name: 'A' });
  expect(await post(`/things/${id}/cancel`)).toMatchObject({ id, name: 'A', status: 'cancelled' });
  expect(await statusOf('POST /things/nope/cancel')).toBe(404);
  await send(`DELETE /things/${id}`);
  const events = simulator.events();
  expect(events.map((one) => one.name)).toEqual([
    'thing.created',
    'thing.cancelled',
    'thing.deleted',
  ]);
  const payloads = events.map(({ body }) => JSON.parse(body));
  expect(payloads.map(({ data }) => [data.object.id, data.object.name])).toEqual(
    Array(3).fill([id, 'A']),
  );
  expect(new Set(payloads.map((one) => one.id)).size).toBe(3);
});

test.each([
  [
    'a search within a record',
    'POST /things/{id}/query',
    { gives: object({ results: array(thing) }) },
  ],
  [
    'another thing that is made below it',
    'POST /things/{id}/options',
    { status: 201, gives: object({ id: text, name: text }) },
  ],
  ['a read of several ids', 'GET /things/{id}', { path: { id: array(text) }, gives: array(thing) }],
])('%s is not taken for the record', async (_name, key, operation) => {
  const { post, send } = apiWith({
    'POST /things': { takes: input, gives: thing },
    'PUT /things/{id}': { takes: input, gives: thing },
    'GET /things/{id}': { gives: thing },
    [key]: operation,
  });
  const { id } = await post('/things', { name: 'A' });
  expect((await send(key.replace('{id}', id))).layer).toBe('example');
});
