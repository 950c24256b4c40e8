import fc from 'fast-check';
import { listEntries } from '../openapi/contract/listEntries';
import { buildRequest } from '../openapi/requests/buildRequest';
import { newId } from './engine/newId';
import {
  apiWith,
  array,
  crud,
  flag,
  integer,
  like,
  now,
  object,
  orNull,
  text,
} from './fixtures/api';
import { idsTakenBy } from './infer/idsOf';

const name = object({ name: text }, ['name']);
const thing = object({ id: like('th_4fQ81mZx'), name: like('Lamp'), note: like('Bright') }, [
  'id',
  'name',
]);
const input = object({ name: text, note: orNull(text) }, ['name']);

describe('a record', () => {
  test('is the example with what was sent laid over it, cut to the schema', async () => {
    const record = object({
      ...thing.properties,
      first_name: text,
      size: { enum: ['S', 'M'] },
      done: like(true),
      labels: { type: 'object', additionalProperties: text, examples: [{ a: 'b' }] },
    });
    const sent = object({
      firstName: text,
      size: text,
      extra: text,
      done: { ...flag, default: false },
      labels: { type: 'object' },
    });
    const { post, get } = apiWith(crud(record, sent));
    const { id } = await post('/things', {
      firstName: 'Ada',
      size: 'XXL',
      extra: 'x',
      labels: { c: 'd' },
    });
    expect(await get(`/things/${id}`)).toEqual({
      id,
      name: 'Lamp',
      note: 'Bright',
      first_name: 'Ada',
      size: 'S',
      done: false,
      labels: { c: 'd' },
    });
  });

  test('never keeps what is writeOnly or a password, nor takes what is readOnly', async () => {
    const secret = { ...text, writeOnly: true };
    const record = {
      ...object({
        id: like('u1', { readOnly: true }),
        name: text,
        pin: secret,
        login: object({ user: text, password: { ...text, format: 'password' } }),
      }),
      additionalProperties: true,
    };
    const { post, get, simulator } = apiWith(crud(record, record));
    const made = await post('/things', {
      name: 'A',
      pin: 'hush-1',
      login: { user: 'a', password: 'hush-2' },
    });
    expect(made.login.user).toBe('a');
    expect(JSON.stringify([made, await get('/things'), simulator.save()])).not.toContain('hush');
  });

  test('neither keeps nor echoes the credentials in a body, even where answers are open', async () => {
    const record = { ...thing, additionalProperties: true };
    const takes = (more) => object({ secret: text, ...more }, ['secret', ...Object.keys(more)]);
    const { post, simulator } = apiWith({
      'POST /report/create': {
        takes: takes({ name: text }),
        gives: object({ report_token: like('rt-1a2b') }),
      },
      'POST /report/get': { takes: takes({ report_token: text }), gives: record },
      'POST /report/list': { takes: takes({}), gives: object({ reports: array(record) }) },
    });
    const { report_token } = await post('/report/create', { secret: 'hush', name: 'A' });
    const read = await post('/report/get', { secret: 'other', report_token });
    const { reports } = await post('/report/list', { secret: 'other' });
    expect([read.name, reports.at(-1).name]).toEqual(['A', 'A']);
    expect(JSON.stringify([read, simulator.save()])).not.toContain('hush');
  });

  test('shows an id that was sent as a reference, by which its list filters', async () => {
    const record = object({
      ...thing.properties,
      team: object({ gid: like('1'), name: like('Sales') }),
    });
    const { post, get } = apiWith(
      crud(record, object({ team: text }), {
        'GET /things': { query: { team: text }, gives: array(record) },
      }),
    );
    const made = await post('/things', { team: '77' });
    expect(made.team.gid).toBe('77');
    expect(await get('/things?team=77')).toEqual([made]);
  });

  test('shows names that were sent as the objects that they name', async () => {
    const record = object({
      ...thing.properties,
      labels: array(object({ id: like(4), name: like('Example') })),
    });
    const { post } = apiWith(crud(record, object({ labels: array(text) })));
    const { labels } = await post('/things', { labels: ['bug', 'urgent'] });
    expect(labels.map((label) => label.name)).toEqual(['bug', 'urgent']);
  });

  test('takes the alternative that was sent', async () => {
    const cat = object({ id: text, kind: { const: 'cat' }, lives: integer }, [
      'id',
      'kind',
      'lives',
    ]);
    const dog = object({ id: text, kind: { const: 'dog' }, barks: flag, tag: text }, [
      'id',
      'kind',
      'tag',
    ]);
    const { post, get } = apiWith(crud({ oneOf: [cat, dog] }, object({ kind: text, barks: flag })));
    const { id } = await post('/things', { kind: 'dog', barks: false });
    expect(await get(`/things/${id}`)).toEqual({
      id,
      kind: 'dog',
      barks: false,
      tag: expect.any(String),
    });
  });

  test.each([
    [like('2020-01-02T03:04:05Z'), '2026-03-09T10:00:00Z'],
    [like('2020-01-02 03:04:05.678+02'), '2026-03-09 10:00:00.000+00'],
    [like(1_600_000_000), Date.parse(now) / 1000],
    [like(1_600_000_000_000), Date.parse(now)],
    [like('/Date(1550793549320+0000)/'), `/Date(${Date.parse(now)}+0000)/`],
    [like('Thu, 30 Jul 2015 20:12:31 +0000'), 'Mon, 09 Mar 2026 10:00:00 +0000'],
  ])('has times in the form of %j', async (time, expected) => {
    const { post, send } = apiWith(
      crud(object({ ...thing.properties, createdAt: time, updated: time }), input),
    );
    const { id } = await post('/things', { name: 'A' });
    await post('/simulator/clock', { advanceSeconds: 60 });
    const { body } = await send(`PATCH /things/${id}`, { name: 'B' });
    expect(body.createdAt).toBe(expected);
    expect(body.updated).not.toBe(expected);
  });

  test('keeps the name that its client gave it, and refuses that name again', async () => {
    const label = object({ id: like(5), name: like('bug') });
    const { send, get } = apiWith({
      'POST /labels': { takes: name, gives: label },
      'GET /labels/{name}': { gives: label },
    });
    const { body } = await send('POST /labels', { name: 'urgent' });
    expect(await get('/labels/urgent')).toEqual({ id: body.id, name: 'urgent' });
    expect((await send('POST /labels', { name: 'other' })).body.id).not.toBe(body.id);
    expect((await send('POST /labels', { name: 'urgent' })).status).toBe(409);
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

  test('gives back the bytes that were uploaded', async () => {
    const type = 'application/octet-stream';
    const file = object({ id: text, fileName: text });
    const { send, get } = apiWith({
      'GET /files': { gives: array(file) },
      'PUT /files/{fileName}': { type, takes: text, gives: file },
      'GET /files/{fileName}': {
        responses: { 200: { description: 'It.', content: { [type]: {} } } },
      },
    });
    await send('PUT /files/a.txt', 'Café');
    expect((await send('GET /files/a.txt')).raw).toBe('Café');
    expect(await get('/files')).toContainEqual(expect.objectContaining({ fileName: 'a.txt' }));
  });
});

describe('a create', () => {
  test.each([
    [object({ id: text }), (body) => body.id],
    [object({ thing_id: text, message: text }), (body) => body.thing_id],
    [object({ thingIds: array(text) }), (body) => body.thingIds[0]],
    [text, (body) => body],
  ])('may answer only an id: %j', async (gives, idIn) => {
    const { post, get } = apiWith(crud(thing, input, { 'POST /things': { takes: input, gives } }));
    const id = idIn(await post('/things', { name: 'A' }));
    expect(await get(`/things/${id}`)).toMatchObject({ id, name: 'A' });
  });

  test.each(['/things', '/intake'])('may answer only a Location, at %s', async (path) => {
    const headers = { Location: { schema: like('/things/th_1') } };
    const { send, get } = apiWith({
      'GET /things/{id}': { gives: thing },
      [`POST ${path}`]: { takes: input, status: 201, headers },
    });
    const answer = await send(`POST ${path}`, { name: 'A' });
    expect(await get(answer.headers.get('location'))).toMatchObject({ name: 'A' });
  });

  test('is found by its link, wherever its path is', async () => {
    const links = {
      read: { operationId: 'read', parameters: { id: '$response.body#/receipt/ref' } },
    };
    const { post, get } = apiWith({
      'GET /things/{id}': { operationId: 'read', gives: thing },
      'POST /submit': {
        takes: input,
        status: 201,
        gives: object({ receipt: object({ ref: text }) }),
        links,
      },
    });
    const { receipt } = await post('/submit', { name: 'A' });
    expect(await get(`/things/${receipt.ref}`)).toMatchObject({ name: 'A' });
  });

  test('makes each record of an array', async () => {
    const { post } = apiWith(
      crud(thing, input, { 'POST /things': { takes: array(input), gives: array(thing) } }),
    );
    const made = await post('/things', [{ name: 'A' }, { name: 'B' }]);
    expect(made.map((one) => one.name)).toEqual(['A', 'B']);
    expect(made[0].id).not.toBe(made[1].id);
  });

  test('makes ids that are new, and look like the example', () => {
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
});

describe('a change', () => {
  test('by merge patch removes what is null', async () => {
    const type = 'application/merge-patch+json';
    const { post, send } = apiWith(
      crud(thing, input, {
        'PATCH /things/{id}': { type, takes: object(input.properties), gives: thing },
      }),
    );
    const { id } = await post('/things', { name: 'A', note: 'B' });
    expect((await send(`PATCH /things/${id}`, { note: null })).body).toEqual({ id, name: 'A' });
  });

  test('by JSON Patch is done whole or not at all', async () => {
    const record = object({ ...thing.properties, tags: array(text) });
    const takes = array(object({ op: text, path: text, value: {} }));
    const { post, send, get } = apiWith(
      crud(record, record, {
        'PATCH /things/{id}': { type: 'application/json-patch+json', takes, gives: record },
      }),
    );
    const { id } = await post('/things', { name: 'A', tags: ['x'] });
    const steps = [
      { op: 'replace', path: '/name', value: 'B' },
      { op: 'add', path: '/tags/-', value: 'y' },
      { op: 'remove', path: '/note' },
    ];
    await send(`PATCH /things/${id}`, steps);
    const failing = [
      { op: 'replace', path: '/name', value: 'C' },
      { op: 'test', path: '/name', value: 'D' },
    ];
    expect((await send(`PATCH /things/${id}`, failing)).status).toBe(409);
    expect(await get(`/things/${id}`)).toEqual({ id, name: 'B', tags: ['x', 'y'] });
  });

  test('by PUT forgets the rest where there is a PATCH too', async () => {
    const { post, send } = apiWith(
      crud(thing, input, { 'PUT /things/{id}': { takes: input, gives: thing } }),
    );
    const { id } = await post('/things', { name: 'A', note: 'Old' });
    const { body } = await send(`PUT /things/${id}`, { name: 'B' });
    expect(body).toMatchObject({ id, name: 'B' });
    expect(body.note).not.toBe('Old');
    expect((await send('PUT /things/nope', { name: 'B' })).status).toBe(404);
  });

  test('keeps the ids of the record, and a copy gets its own', async () => {
    const record = object({
      id: like(900),
      number: like(3),
      name: text,
      url: like('https://example.com/things/3'),
    });
    const { post, send } = apiWith({
      'POST /things': { takes: name, gives: record },
      'GET /things/{number}': { gives: record },
      'PUT /things/{number}': { takes: name, gives: record, summary: 'Replace a thing' },
      'POST /things/{number}/copy': { gives: record },
    });
    const made = await post('/things', { name: 'A' });
    expect((await send(`PUT /things/${made.number}`, { name: 'B' })).body).toEqual({
      ...made,
      name: 'B',
    });
    const copy = await post(`/things/${made.number}/copy`);
    expect(copy).toEqual({
      id: made.id + 1,
      number: made.number + 1,
      name: 'B',
      url: `https://example.com/things/${copy.number}`,
    });
  });

  test('of a singleton is kept for each parent', async () => {
    const settings = object({ theme: like('light') });
    const { send, get } = apiWith({
      'GET /users/{id}/settings': { gives: settings },
      'PUT /users/{id}/settings': { takes: settings, status: 204 },
    });
    await send('PUT /users/a/settings', { theme: 'dark' });
    expect([await get('/users/a/settings'), await get('/users/b/settings')]).toEqual([
      { theme: 'dark' },
      { theme: 'light' },
    ]);
  });
});

test('a parent scopes a collection: an unknown one is accepted, and a deleted one is not', async () => {
  const part = object({ id: like('pt_1'), name: text, thing_id: text });
  const { post, send, get } = apiWith(
    crud(thing, input, {
      'POST /things/{id}/parts': { takes: name, gives: part },
      'GET /things/{id}/parts': { gives: array(part) },
      'GET /things/{id}/parts/{part}': { gives: part },
      'GET /things/{id}/weight': { gives: integer },
    }),
  );
  const { id } = await post('/things', { name: 'A' });
  const made = await post(`/things/${id}/parts`, { name: 'B' });
  expect(await get(`/things/${id}/parts`)).toEqual([{ id: made.id, name: 'B', thing_id: id }]);
  expect(await get('/things/unseen/parts')).toEqual([]);
  expect((await send(`GET /things/unseen/parts/${made.id}`)).status).toBe(404);
  await send(`DELETE /things/${id}`);
  expect((await send(`GET /things/${id}/parts`)).status).toBe(404);
  expect((await send(`GET /things/${id}/weight`)).status).toBe(404);
});

test('an action answers with the stored record, and the events that name a deed fire', async () => {
  const record = object({ ...thing.properties, status: { enum: ['open', 'cancelled'] } });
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
  const { post, send, simulator } = apiWith(
    crud(record, input, { 'POST /things/{id}/cancel': { gives: record } }),
    { webhooks },
  );
  const { id } = await post('/things', { name: 'A' });
  expect(await post(`/things/${id}/cancel`)).toMatchObject({ id, name: 'A', status: 'cancelled' });
  expect((await send('POST /things/nope/cancel')).status).toBe(404);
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

test('a sample whose path parameter has no example asks for a record that exists', async () => {
  const { contract, send } = apiWith(crud(thing, input));
  const read = listEntries(contract, 'operation').find((one) => one.name === '/things/{id}');
  expect(buildRequest(contract, read).target).toBe('/things/th_4fQ81mZx');
  expect((await send('GET /things/th_4fQ81mZx')).body.name).toBe('Lamp');
  expect((await send('GET /things/nope')).status).toBe(404);
});

test('a request takes the ids of its record, its parents and the records that it names', () => {
  const { contract } = apiWith(
    crud(thing, input, {
      'POST /things/{thing}/orders': {
        query: { thingId: text },
        takes: object({ thing_id: text, name: text }),
        gives: integer,
      },
    }),
  );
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
