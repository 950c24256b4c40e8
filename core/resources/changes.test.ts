import { apiWith, array, crud, like, object, text } from './fixtures/api';
import { input, name, thing, thingsApi, thingWith } from './fixtures/things';

describe('a change', () => {
  test('by merge patch removes what is null', async () => {
    const type = 'application/merge-patch+json';
    const { post, send } = thingsApi({
      'PATCH /things/{id}': { type, takes: object(input.properties), gives: thing },
    });
    const { id } = await post('/things', { name: 'A', note: 'B' });
    expect((await send(`PATCH /things/${id}`, { note: null })).body).toEqual({ id, name: 'A' });
  });

  test('by JSON Patch is done whole or not at all', async () => {
    const record = thingWith({ tags: array(text) });
    const takes = array(object({ op: text, path: text, value: {} }));
    const { post, get, send, statusOf } = apiWith(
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
    expect(await statusOf(`PATCH /things/${id}`, failing)).toBe(409);
    expect(await get(`/things/${id}`)).toEqual({ id, name: 'B', tags: ['x', 'y'] });
  });

  test('by PUT forgets the rest where there is a PATCH too', async () => {
    const { post, send, statusOf } = thingsApi({
      'PUT /things/{id}': { takes: input, gives: thing },
    });
    const { id } = await post('/things', { name: 'A', note: 'Old' });
    const { body } = await send(`PUT /things/${id}`, { name: 'B' });
    expect(body).toMatchObject({ id, name: 'B' });
    expect(body.note).not.toBe('Old');
    expect(await statusOf('PUT /things/nope', { name: 'B' })).toBe(404);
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
    const { get, send } = apiWith({
      'GET /users/{id}/settings': { gives: settings },
      'PUT /users/{id}/settings': { takes: settings, status: 204 },
    });
    await send('PUT /users/a/settings', { theme: 'dark' });
    expect([await get('/users/a/settings'), await get('/users/b/settings')]).toEqual([
      { theme: 'dark' },
      { theme: 'light' },
    ]);
  });

  test('by PUT creates nothing just because it answers 201', async () => {
    const { statusOf } = thingsApi({
      'PUT /things/{id}': { takes: input, gives: thing, status: 201 },
    });
    expect(await statusOf('PUT /things/nope', { name: 'A' })).toBe(404);
  });
});
