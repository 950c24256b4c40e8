import fc from 'fast-check';
import { listEntries } from '../openapi/contract/listEntries';
import { buildRequest } from '../openapi/requests/buildRequest';
import { newId } from './engine/newId';
import { apiWith, array, crud, integer, like, object, text } from './fixtures/api';
import { input, name, thing, thingsApi } from './fixtures/things';
import { idsTakenBy } from './infer/idsOf';

describe('a record', () => {
  test('keeps the name that its client gave it, and refuses that name again', async () => {
    const label = object({ id: like(5), name: like('bug') });
    const { get, send, statusOf } = apiWith({
      'POST /labels': { takes: name, gives: label },
      'GET /labels/{name}': { gives: label },
    });
    const { body } = await send('POST /labels', { name: 'urgent' });
    expect(await get('/labels/urgent')).toEqual({ id: body.id, name: 'urgent' });
    expect((await send('POST /labels', { name: 'other' })).body.id).not.toBe(body.id);
    expect(await statusOf('POST /labels', { name: 'urgent' })).toBe(409);
  });

  test('may be named by its whole path, with verbs after a colon', async () => {
    const book = object({
      name: like('shelves/1/books/2'),
      title: text,
      state: { enum: ['ACTIVE', 'ARCHIVED'] },
    });
    const { post, get } = apiWith({
      'POST /v1/shelves/{shelf}/books': { query: { bookId: text }, takes: book, gives: book },
      'GET /v1/shelves/{shelf}/books/{book}': { gives: book },
      'POST /v1/shelves/{shelf}/books/{book}:archive': { gives: book },
    });
    expect((await post('/v1/shelves/9/books?bookId=dune', { title: 'Dune' })).name).toBe(
      'shelves/9/books/dune',
    );
    const { name: path } = await post('/v1/shelves/9/books', { title: 'Emma' });
    await post(`/v1/${path}:archive`);
    expect(await get(`/v1/${path}`)).toEqual({ name: path, title: 'Emma', state: 'ARCHIVED' });
  });

  test('may be asked for by its whole path, where the path names no collection', async () => {
    const job = { $ref: '#/components/schemas/Job' };
    const Job = object({ name: text, note: text, state: { enum: ['ENABLED', 'PAUSED'] } });
    const { post, patch, get, statusOf } = apiWith(
      {
        'POST /v1/{parent}/jobs': { query: { jobId: text }, takes: job, gives: job },
        'GET /v1/{parent}/jobs': { gives: object({ jobs: array(job) }) },
        'GET /v1/{name}': { gives: job },
        'PATCH /v1/{name}': { takes: job, gives: job },
        'DELETE /v1/{name}': {
          path: { name: { ...text, pattern: '^projects/[^/]+/jobs/[^/]+$' } },
        },
        'POST /v1/{name}:pause': { gives: job },
      },
      { components: { schemas: { Job } } },
    );
    const mine = await post('/v1/projects/a/jobs?jobId=daily', { note: 'Mine' });
    const theirs = await post('/v1/projects/b/jobs?jobId=daily', { note: 'Theirs' });
    expect(mine.name).toBe('projects/a/jobs/daily');
    await patch(`/v1/${mine.name}`, { note: 'Changed' });
    await post(`/v1/${mine.name}:pause`);
    expect(await get('/v1/projects/a/jobs')).toEqual({
      jobs: [{ ...mine, note: 'Changed', state: 'PAUSED' }],
    });
    await statusOf(`DELETE /v1/${mine.name}`);
    expect(await statusOf(`GET /v1/${mine.name}`)).toBe(404);
    expect(await get(`/v1/${theirs.name}`)).toEqual(theirs);
  });

  test('has no path for a name just because it is read at the root', async () => {
    const gives = { $ref: '#/components/schemas/Thing' };
    const { post } = apiWith(
      {
        'POST /things': { takes: name, gives },
        'GET /things': { gives: array(gives) },
        'GET /{id}': { gives },
      },
      { components: { schemas: { Thing: thing } } },
    );
    expect(await post('/things', { name: 'A' })).toMatchObject({ name: 'A' });
  });

  test('is kept beside another whose path ends the same', async () => {
    const topic = object({ name: like('projects/p/topics/t'), note: text });
    const { post, get } = apiWith({
      'POST /topics': { takes: topic, gives: topic },
      'GET /topics': { gives: array(topic) },
      'GET /topics/{name}': { gives: topic },
    });
    const names = ['projects/a/topics/news', 'projects/b/topics/news'];
    for (const name of names) await post('/topics', { name });
    expect((await get('/topics')).slice(-2).map((one) => one.name)).toEqual(names);
  });

  test('has no path for a name just because its description shows an address', async () => {
    const tag = object({ name: like('red', { description: 'Read it at /tags/red.' }) });
    const { post, statusOf } = apiWith({
      'POST /tags': { takes: name, gives: tag },
      'GET /tags/{name}': { gives: tag },
    });
    expect(await post('/tags', { name: 'blue' })).toEqual({ name: 'blue' });
    expect(await statusOf('POST /tags', { name: 'blue' })).toBe(409);
  });

  test('that PUT makes has the name in its path, and is in the wider list too', async () => {
    const site = object({ id: like('x1', { readOnly: true }), name: text, region: text });
    const { get, send } = apiWith({
      'PUT /orgs/{org}/teams/{team}/sites/{alias}': {
        operationId: 'Sites_CreateOrUpdate',
        takes: site,
        gives: site,
      },
      'GET /orgs/{org}/teams/{team}/sites/{alias}': { gives: site },
      'GET /orgs/{org}/sites': { gives: object({ value: array(site) }) },
    });
    const { body } = await send('PUT /orgs/a/teams/b/sites/shop', { region: 'west' });
    expect(body).toMatchObject({ name: 'shop', region: 'west' });
    expect(await get('/orgs/a/sites')).toEqual({ value: [body] });
    expect(await get('/orgs/other/sites')).toEqual({ value: [] });
  });

  test('keeps its name where it is read without its id', async () => {
    const { post, get } = thingsApi({ 'GET /things/{id}': { gives: input } });
    const { id } = await post('/things', { name: 'A' });
    expect(await get(`/things/${id}`)).toMatchObject({ name: 'A' });
  });

  test('is not named by the credentials of the caller', async () => {
    const customer = object({ client_id: like('c1a2b3'), name: text });
    const takes = (more) => object({ client_id: text, secret: text, ...more }, Object.keys(more));
    const { post } = apiWith({
      'POST /customer/create': { takes: takes({ name: text }), gives: customer },
      'POST /customer/get': { takes: takes({ customer_client_id: text }), gives: customer },
      'POST /customer/list': { takes: takes({}), gives: object({ customers: array(customer) }) },
    });
    const made = await post('/customer/create', { name: 'A' });
    const caller = { client_id: 'me', secret: 'hush' };
    expect(await post('/customer/get', { ...caller, customer_client_id: made.client_id })).toEqual(
      made,
    );
    expect((await post('/customer/list', caller)).customers).toContainEqual(made);
  });

  test('links to itself, even where only that link holds its id', async () => {
    const _links = object({
      self: object({ href: like('https://api.example.com/things/1') }),
      owner: object({ href: like('https://api.example.com/users/1') }),
    });
    const record = object({ name: text, _links });
    const { post, get } = apiWith(crud(record, input));
    const made = await post('/things', { name: 'A' });
    await post('/things', { name: 'B' });
    expect(made._links.owner.href).toBe('https://api.example.com/users/1');
    expect(await get(made._links.self.href)).toEqual(made);
  });
});

test('new ids look like the example', () => {
  const forms = [
    ['cus_NffrFeUfNV2Hib', '^cus_[A-Za-z0-9]{14}$'],
    ['SM0a1b2c3d4e5f60718293a4b5c6d7e8f9', '^SM[0-9a-f]{32}$'],
    ['5e1f0c9a-7b52-4c1d-9a3e-0d2f6b8c4a71', '^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f-]{21}$'],
    ['INV-2024-0001', '^INV-\\d{4}-\\d{4}$'],
    ['11446498', '^\\d{8}$'],
  ];
  const dice = fc.infiniteStream(fc.integer({ min: 0, max: 999 }).noBias());
  const property = fc.property(fc.constantFrom(...forms), dice, ([example, pattern], rolls) => {
    const taken = new Set([example]);
    for (let count = 0; count < 5; count++) {
      const id = newId({ example, rules: [{ pattern }] }, taken, () => rolls.next().value / 1000);
      expect(id).toMatch(new RegExp(pattern));
      taken.add(id);
    }
    expect(taken.size).toBe(6);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a sample whose path parameter has no example asks for a record that exists', async () => {
  const { send, statusOf, contract } = apiWith(crud(thing, input));
  const read = listEntries(contract, 'operation').find((one) => one.name === '/things/{id}');
  expect(buildRequest(contract, read).target).toBe('/things/th_4fQ81mZx');
  expect((await send('GET /things/th_4fQ81mZx')).body.name).toBe('Lamp');
  expect(await statusOf('GET /things/nope')).toBe(404);
});

test('a request takes the ids of its record, its parents and the records that it names', () => {
  const { contract } = thingsApi({
    'POST /things/{thing}/orders': {
      query: { thingId: text },
      takes: object({ thing_id: text, name: text }),
      gives: integer,
    },
  });
  const taken = listEntries(contract, 'operation').map((entry) =>
    idsTakenBy(contract, entry).map((one) => `${one.in} ${one.name} ${one.resource}`),
  );
  expect(taken).toEqual([
    [],
    [],
    ...Array(3).fill(['path id things']),
    ['path thing things', 'query thingId things', 'body thing_id things'],
  ]);
});
