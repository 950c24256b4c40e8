import { slimContracts } from './contract/slimContracts';
import { contractOf, json, open, shop } from './fixtures/shop';
import { limits } from './limits';

const echo = (id) => ({ seed: () => null, handlers: { [id]: ({ parameters }) => parameters } });

describe('a contract with no simulation', () => {
  const { send, simulator, requestOf } = open();

  test('answers from examples, with or without the path of its server', async () => {
    expect((await send('GET /v1/orders')).body).toEqual([{ id: 1 }]);
    expect((await send('GET /orders/latest')).body).toBe('latest');
    expect(await send('POST /orders', { body: { description: 'Tea', note: null } })).toMatchObject({
      status: 201,
      body: { id: 1, description: 'Tea' },
    });
  });

  test('gives an answer with no body no type', async () => {
    const { status, text, headers } = await send('DELETE /orders/1');
    expect([status, text, headers.get('content-type')]).toEqual([204, '', null]);
  });

  test('tells an unknown path from a wrong method', async () => {
    expect((await send('GET /carts')).status).toBe(404);
    const { status, headers } = await send('PUT /orders');
    expect([status, headers.get('allow')]).toEqual([405, 'GET, POST']);
  });

  test('follows Prefer', async () => {
    const prefer = (value) => send('GET /orders', { headers: { prefer: value } });
    expect((await prefer('example=none')).body).toEqual([]);
    const limited = await prefer('code=429');
    expect([limited.status, limited.headers.get('retry-after')]).toEqual([429, '12']);
    expect((await prefer('code=418')).body.detail).toContain('It has: 200, 429.');
    expect((await prefer('code=200, example="all"')).body.detail).toContain('It has: some, none.');
  });

  test('tells missing credentials from those of another kind', async () => {
    const post = (headers) => send('POST /orders', { headers: { 'x-key': '', ...headers } });
    expect(await post({})).toMatchObject({ status: 401, body: { code: 'who' } });
    expect((await post({ authorization: 'Bearer a' })).body.code).toBe('scope');
  });

  test("names each real field in the contract's own error", async () => {
    const { status, body } = await send('POST /orders', {
      body: { lines: [{ count: 1 }, { count: 0 }], colour: 'red' },
    });
    expect([status, body.code]).toEqual([422, 'invalid']);
    expect(body.errors).toEqual([
      { field: 'description', reason: 'is required' },
      { field: 'lines.1.count', reason: 'must be at least 1' },
      { field: 'colour', reason: 'is not allowed' },
    ]);
  });

  test('refuses a body that is not JSON, is of another type or is too large', async () => {
    expect((await send('POST /orders', { body: '{' })).body.code).toBe('syntax');
    const typed = await send('POST /orders', { body: '{}', headers: { 'content-type': 'a/b' } });
    expect([typed.status, typed.headers.get('accept')]).toEqual([415, 'application/json']);
    expect(typed.body.detail).toBe('The body is a/b, and this operation takes application/json.');
    const large = await send('POST /orders', { body: ' '.repeat(limits.requestBytes + 1) });
    expect(large.status).toBe(413);
  });

  test('checks a request without using it up', async () => {
    expect(await simulator.check(requestOf('GET /orders?limit=500'))).toEqual([
      {
        in: 'query',
        path: 'limit',
        keyword: 'maximum',
        message: 'must be at most 100',
        params: { limit: 100 },
      },
    ]);
    const request = requestOf('POST /orders', { body: '{' });
    expect(await simulator.check(request)).toMatchObject([{ in: 'body', path: '' }]);
    expect(request.bodyUsed).toBe(false);
  });
});

test('a slim contract has no descriptions, but keeps a field of that name', () => {
  const [slim] = slimContracts([shop]);
  expect(JSON.stringify(slim)).not.toContain('in words');
  expect(slim.schemas.Order.properties.description).toEqual({ type: 'string', minLength: 1 });
});

test('an error with no place for the field gives way to one that has', async () => {
  const get = {
    parameters: [{ name: 'day', in: 'query', required: true, schema: { type: 'string' } }],
    responses: { 200: json({}), 400: json({}, { example: { ok: false } }) },
  };
  const { status, body } = await open([contractOf({ paths: { '/a': { get } } })]).send('GET /a');
  expect([status, body.errors[0].path]).toEqual([400, 'day']);
});

const numbers = { type: 'array', items: { type: 'integer' } };
const point = { type: 'object', properties: { x: { type: 'integer' } } };

test.each([
  ['/a%2Fb%3Fc', { in: 'path', schema: { type: 'string' } }, 'a/b?c'],
  ['/1,2', { in: 'path', schema: numbers }, [1, 2]],
  ['/.1.2', { in: 'path', style: 'label', explode: true, schema: numbers }, [1, 2]],
  ['/;v=1;v=2', { in: 'path', style: 'matrix', explode: true, schema: numbers }, [1, 2]],
  ['/x,1', { in: 'path', schema: point }, { x: 1 }],
  ['/a?v=1&v=2', { in: 'query', schema: numbers }, [1, 2]],
  ['/a?v=1|2', { in: 'query', style: 'pipeDelimited', schema: numbers }, [1, 2]],
  ['/a?v[x]=1', { in: 'query', style: 'deepObject', schema: point }, { x: 1 }],
  ['/a?x=1', { in: 'query', schema: point }, { x: 1 }],
  ['/a?v={"x":1}', { in: 'query', content: json(point).content }, { x: 1 }],
  ['/a', { in: 'query', schema: { type: 'boolean', default: true } }, true],
  [
    '/a?x=1',
    {
      in: 'querystring',
      content: {
        'application/x-www-form-urlencoded': {
          schema: { type: 'object', properties: { x: { type: 'integer' } } },
        },
      },
    },
    { x: 1 },
  ],
])('reads the parameter of %s', async (path, parameter, value) => {
  const get = { operationId: 'read', parameters: [{ name: 'v', ...parameter }], responses: {} };
  const { send } = open([contractOf({ paths: { '/{v}': { get } } })], { simulation: echo('read') });
  expect((await send(`GET ${path}`)).body).toEqual({ v: value });
});

test('an example keeps the digits of a large integer', async () => {
  const get = { responses: { 200: json({}, { example: { id: 9007199254740993n } }) } };
  const { send } = open([contractOf({ paths: { '/a': { get } } })]);
  expect((await send('GET /a')).text).toBe('{"id":9007199254740993}');
});

test('refuses a body that is nested too deeply', async () => {
  const nested = (levels) => ({ body: '['.repeat(levels) + ']'.repeat(levels) });
  const { send } = open();
  expect((await send('POST /orders', nested(64))).status).toBe(422);
  expect((await send('POST /orders', nested(100_000))).body.detail).toContain('at most 64 levels');
});

test('checks the fields of a form', async () => {
  const schema = { required: ['size'], properties: { size: { type: 'integer' }, ids: numbers } };
  const type = 'application/x-www-form-urlencoded';
  const post = { requestBody: { content: { [type]: { schema } } }, responses: { 204: {} } };
  const { send } = open([contractOf({ paths: { '/a': { post } } })]);
  const submit = (body) => send('POST /a', { body, headers: { 'content-type': type } });
  expect((await submit('size=2&ids=1&ids=2')).status).toBe(204);
  expect((await submit('size=big')).body.errors).toMatchObject([{ path: 'size', keyword: 'type' }]);
});

test('a header selects the version on one address', async () => {
  const header = { name: 'x-version', in: 'header', required: true, schema: { enum: ['v2'] } };
  const get = (example, parameters) => ({
    get: { parameters, responses: { 200: json({}, { example }) } },
  });
  const { send } = open([
    contractOf({ paths: { '/a': get('new', [header]), '/b': get('added', [header]) } }),
    contractOf({ paths: { '/a': get('old', []) } }, 'v1'),
  ]);
  const as = (version) => send('GET /a', { headers: { 'x-version': version } });
  expect((await send('GET /a')).body).toBe('old');
  expect([(await as('v1')).body, (await as('v2')).body]).toEqual(['old', 'new']);
  expect((await as('v3')).body.errors[0].path).toBe('x-version');
  expect((await send('GET /b')).body.detail).toContain('Send x-version: v2.');
});

test('HEAD is answered as GET is, with no body', async () => {
  const { status, text } = await open().send('HEAD /orders');
  expect([status, text]).toEqual([200, '']);
});

test('a 401 has a challenge for each scheme, and says what to send', async () => {
  const get = { security: [{ key: [], basic: [] }, { token: [] }], responses: { 204: {} } };
  const securitySchemes = {
    token: { type: 'http', scheme: 'bearer' },
    basic: { type: 'http', scheme: 'basic' },
    key: { type: 'apiKey', in: 'header', name: 'X-Key' },
  };
  const { send } = open([
    contractOf({ paths: { '/a': { get } }, components: { securitySchemes } }),
  ]);
  const { status, headers, body } = await send('GET /a');
  expect([status, headers.get('www-authenticate')]).toEqual([
    401,
    'ApiKey realm="API", name="X-Key", Basic realm="API", Bearer realm="API"',
  ]);
  expect(body.detail).toContain(
    'Send either a key in the X-Key header together with a user name and password as "Authorization: Basic", or a token as "Authorization: Bearer".',
  );
});

test('a near miss of a name is refused, with the likely one', async () => {
  const { status, text } = await open().send('GET /orders?limt=1');
  expect([status, text]).toEqual([422, expect.stringContaining('did you mean limit?')]);
});

describe('what other contracts bring', () => {
  const answering = (example, parameters = []) => ({
    get: { parameters, responses: { 200: json({}, { example }) } },
  });

  test('a header whose name nobody can send is passed over', async () => {
    const parameters = ['', 'a b'].map((name) => ({ name, in: 'header', required: true }));
    const { send } = open([contractOf({ paths: { '/a': answering('fine', parameters) } })]);
    expect((await send('GET /a')).body).toBe('fine');
  });

  test("of two parameters with one name, a handler gets the path's", async () => {
    const parameters = ['path', 'query'].map((place) => ({ name: 'id', in: place }));
    const paths = { '/a/{id}': { get: { operationId: 'read', parameters, responses: {} } } };
    const { send } = open([contractOf({ paths })], { simulation: echo('read') });
    expect((await send('GET /a/mine?id=other')).body).toEqual({ id: 'mine' });
  });

  test('a whole resource name keeps its slashes, and no other value does', async () => {
    const names = ['/v1/{name}', '/v1/{parent}/jobs', '/v1/{name}:wait', '/files/{name}'];
    const paths = Object.fromEntries(names.map((path) => [path, answering(path)]));
    const { send } = open([contractOf({ paths })]);
    const lines = ['/v1/shops/1/jobs/2', '/v1/shops/1/jobs', '/v1/shops/1/jobs/2:wait'];
    for (const [index, line] of lines.entries())
      expect((await send(`GET ${line}`)).body).toBe(names[index]);
    expect((await send('GET /files/a/b')).status).toBe(404);
  });
});
