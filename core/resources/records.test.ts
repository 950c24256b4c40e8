import {
  apiWith,
  array,
  contractWith,
  crud,
  flag,
  integer,
  like,
  now,
  object,
  text,
} from './fixtures/api';
import { input, name, thing, thingsApi, thingWith } from './fixtures/things';
import { inferResources } from './infer/inferResources';

describe('a record', () => {
  test('is the example with what was sent laid over it, cut to the schema', async () => {
    const record = thingWith({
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
    const record = thingWith({ team: object({ gid: like('1'), name: like('Sales') }) });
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
    const record = thingWith({ labels: array(object({ id: like(4), name: like('Example') })) });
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
    const { post, send } = apiWith(crud(thingWith({ createdAt: time, updated: time }), input));
    const { id } = await post('/things', { name: 'A' });
    await post('/simulator/clock', { advanceSeconds: 60 });
    const { body } = await send(`PATCH /things/${id}`, { name: 'B' });
    expect(body.createdAt).toBe(expected);
    expect(body.updated).not.toBe(expected);
  });

  test('keeps `team_id` as the id of its team, by which its list filters', async () => {
    const record = thingWith({ team: object({ id: like(1) }) });
    const list = { query: { team_id: integer }, gives: array(record) };
    const { post, get } = thingsApi({ 'GET /things': list }, record, object({ team_id: integer }));
    const made = await post('/things', { team_id: 77 });
    expect(made.team).toEqual({ id: 77 });
    expect(await get('/things?team_id=77')).toEqual([made]);
  });

  test('keeps what was sent flat among its attributes', async () => {
    const { post } = thingsApi({}, object({ id: text, attributes: name }), name);
    expect((await post('/things', { name: 'A' })).attributes).toEqual({ name: 'A' });
  });

  test('may have a bound beyond 2^53', () => {
    const contract = contractWith(crud(thingWith({ size: integer }), input));
    const { responses } = contract.document.paths['/things/{id}'].get;
    responses[200].content['application/json'].schema.properties.size.maximum = 2n ** 63n - 1n;
    expect(JSON.stringify(inferResources(contract).resources.things.shapes)).toContain(
      `"maximum":${2 ** 63}`,
    );
  });

  test('is not an envelope for the array that it holds', async () => {
    const setting = object({ key: like('HOST'), scope: text, values: array(object({ id: text })) });
    const { post, get } = apiWith({
      'POST /settings': { takes: setting, gives: setting },
      'GET /settings': { gives: array(setting) },
      'GET /settings/{key}': { gives: setting },
    });
    await post('/settings', { key: 'PORT', scope: 'builds' });
    expect(await get('/settings/PORT')).toMatchObject({ key: 'PORT', scope: 'builds' });
  });

  test('may be listed with other fields than it is read with', async () => {
    const brief = object({ id: text, name: text, rank: integer, colour: text, hint: text });
    const { post, get } = thingsApi({ 'GET /things': { gives: array(brief) } });
    const { id } = await post('/things', { name: 'A' });
    expect((await get('/things')).at(-1)).toMatchObject({ id, name: 'A' });
  });

  test('that is unknown gives 404 in the shape of the contract', async () => {
    const schema = object({ error: object({ message: text }, ['message']) }, ['error']);
    const responses = Object.fromEntries(
      [
        [200, thing],
        [404, schema],
      ].map(([status, schema]) => [
        status,
        { description: 'It.', content: { 'application/json': { schema } } },
      ]),
    );
    const { send } = thingsApi({ 'GET /things/{id}': { responses } });
    expect(await send('GET /things/nope')).toMatchObject({
      status: 404,
      body: { error: { message: expect.stringContaining('nope') } },
    });
  });
});
