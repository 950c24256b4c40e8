import { inferResources } from './infer/inferResources';
import { apiWith, array, like, object, text } from './fixtures/api';
import { name } from './fixtures/things';

test("a create's name is the id that the record calls by its noun", async () => {
  const { get, post, statusOf } = apiWith({
    'POST /pools': { takes: name, gives: name },
    'GET /pools/{pool_name}': { gives: object({ pool_name: like('main'), size: like(2) }) },
  });
  expect(await post('/pools', { name: 'spare' })).toEqual({ name: 'spare' });
  expect(await get('/pools/spare')).toEqual({ pool_name: 'spare', size: 2 });
  expect(await statusOf('POST /pools', { name: 'spare' })).toBe(409);
});

test.each([
  ['has no id', {}, {}],
  ['cannot hold the id of the sample', { id: like(7) }, { id: 7 }],
])('a record that %s is listed once', async (_cause, id, shown) => {
  const rule = object({ ...id, text: like('Allow') });
  const path = { id: like('rule_a') };
  const { get, statusOf } = apiWith({
    'GET /rules': { gives: { ...array(rule), uniqueItems: true } },
    'GET /rules/{id}': { path, gives: rule },
    'PUT /rules/{id}': { path, takes: object({ text }), gives: rule },
    'DELETE /rules/{id}': { path, status: 204 },
  });
  const record = { ...shown, text: 'Allow' };
  expect(await get('/rules')).toEqual([record]);
  expect(await get('/rules/rule_a')).toEqual(record);
  expect(await get(`/rules/${record.id ?? 'rule_a'}`)).toEqual(record);
  expect(await statusOf('DELETE /rules/rule_a')).toBe(204);
  expect(await get('/rules')).toEqual([]);
});

test('an answer matches only one of two options that overlap', async () => {
  const brief = object({ id: like('m_1a2b'), name: text }, ['id', 'name']);
  const full = object({ ...brief.properties, email: text }, ['id', 'name', 'email']);
  const { get, post } = apiWith({
    'GET /members': { gives: { oneOf: [array(full), array(brief)] } },
    'POST /members': { takes: full, gives: { oneOf: [full, brief] } },
    'GET /members/{id}': { gives: full },
  });
  expect(await post('/members', { id: 'm_9', name: 'Ada', email: 'ada@example.com' })).toEqual({
    id: 'm_9',
    name: 'Ada',
  });
  expect(await get('/members')).toContainEqual({ id: 'm_9', name: 'Ada' });
});

test('a resource keeps its name when a longer path to the same records is added', () => {
  const schemas = { Key: object({ id: like('key_1'), name: like('Main') }) };
  const key = { $ref: '#/components/schemas/Key' };
  const keysAt = (path) => ({
    [`GET ${path}`]: { gives: array(key) },
    [`POST ${path}`]: { takes: name, gives: key },
    [`DELETE ${path}/{id}`]: { status: 204 },
  });
  const { contract } = apiWith(
    { ...keysAt('/keys'), ...keysAt('/beta/keys') },
    { components: { schemas } },
  );
  expect(Object.keys(inferResources(contract).resources)).toContain('keys');
});
