import { apiWith, array, contractWith, crud, integer, like, object, text } from '../fixtures/api';
import { describeResources } from './describeResources';
import { inferResources } from './inferResources';

const thing = object({ id: like('th_1a2b'), ref: like('R-100'), name: like('Lamp') });
const input = object({ name: text });

test('where it is unsure it answers from the example, and says why', async () => {
  const { send, contract } = apiWith(
    crud(thing, input, {
      'GET /weather/{city}': { gives: object({ degrees: integer }) },
      'POST /login': { takes: input, gives: object({ token: text }) },
      'POST /things/{id}/quote': { gives: object({ price: integer }) },
    }),
  );
  for (const line of ['GET /weather/oslo', 'POST /login', 'POST /things/any/quote']) {
    expect(await send(line)).toMatchObject({ status: 200, layer: 'example' });
  }
  expect(describeResources(contract)).toEqual([
    'things (id in "id")',
    '  create  POST /things',
    '  list    GET /things',
    '  read    GET /things/{id}',
    '  update  PATCH /things/{id}',
    '  delete  DELETE /things/{id}',
    'From examples',
    '  GET /weather/{city}: no field of the record is its id.',
    '  POST /login: its path and answer are not those of a record or a list of records.',
    '  POST /things/{id}/quote: its path and answer are not those of a record or a list of records.',
  ]);
});

test('false turns a guess off, on an operation or a path', async () => {
  const { send } = apiWith(
    crud(thing, input, { 'GET /things/{id}': { gives: thing, 'x-simulator': false } }),
  );
  expect(await send('GET /things/nope')).toMatchObject({ status: 200, layer: 'example' });
  const contract = contractWith(crud(thing, input));
  contract.document.paths['/things/{id}']['x-simulator'] = false;
  expect(Object.values(inferResources(contract).operations).map(({ role }) => role)).toEqual([
    'create',
    'list',
  ]);
});

test('it joins operations that no convention would', async () => {
  const says = (role, more) => ({ 'x-simulator': { resource: 'things', role, ...more } });
  const { post, get } = apiWith({
    'POST /enrol': {
      takes: input,
      gives: object({ a: thing, b: thing }),
      ...says('create', { record: '/b', id: 'ref' }),
    },
    'GET /lookup': { query: { which: text }, gives: thing, ...says('read', { idFrom: 'which' }) },
    'GET /everything': {
      gives: object({ old: array(thing), new: array(thing) }),
      ...says('list', { record: '/new' }),
    },
  });
  const { b } = await post('/enrol', { name: 'A' });
  expect(await get(`/lookup?which=${b.ref}`)).toEqual(b);
  expect((await get('/everything')).new).toContainEqual(b);
});

test.each([
  ['off', 'must be false, or have any of: role, resource, id, idFrom, record'],
  [{ rol: 'read' }, 'has no setting "rol"'],
  [{ role: 'fetch' }, 'has no role "fetch"'],
  [{ id: 'code' }, 'names the field "code", which the record lacks'],
  [{ idFrom: 'code' }, 'names "code", which its request lacks'],
  [{ record: '/data' }, 'points at /data, which its answer lacks'],
])('%j is refused', (value, cause) => {
  const contract = contractWith(
    crud(thing, input, { 'GET /things/{id}': { gives: thing, 'x-simulator': value } }),
  );
  expect(() => inferResources(contract)).toThrow(
    `api.yaml: x-simulator of GET /things/{id} ${cause}`,
  );
});
