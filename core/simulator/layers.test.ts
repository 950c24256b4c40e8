import path from 'node:path';
import { loadContract } from '../openapi/files/loadContract';
import { Refusal } from '.';
import { completeFrom, sliceName } from './contract/completeFrom';
import { outlineOf, sliceOf } from './contract/slices';
import { slimContracts } from './contract/slimContracts';
import { garden } from './fixtures/garden';
import { contractOf, json, open } from './fixtures/shop';

const layerOf = ({ headers }) => headers.get('simulator-layer');
const answering = (content) =>
  open([contractOf({ paths: { '/a': { get: { responses: { 200: { content } } } } } })]);

test('each answer says which layer gave it', async () => {
  const simulation = { handlers: { removePlant: () => undefined } };
  const { send } = open([garden], { simulation });
  const lines = ['DELETE /plants/a', 'GET /plants', 'GET /plants/a', 'GET /weather', 'GET /b'];
  const answers = await Promise.all(lines.map((line) => send(line)));
  expect(answers.map((answer) => [answer.status, layerOf(answer)])).toEqual([
    [204, 'handler'],
    [200, 'resource'],
    [404, 'resource'],
    [200, 'example'],
    [404, 'simulator'],
  ]);
});

test('a handler adds a rule to a resource, and shares its records', async () => {
  const handlers = {
    addPlant({ body, next }) {
      if (body.name === 'Weed') throw new Refusal(409, 'wrong-state', 'No weeds.');
      return next();
    },
    getWeather: ({ records }) => records('plants').list().length,
  };
  const { send } = open([garden], { simulation: { handlers } });
  const before = (await send('GET /weather')).body;
  expect((await send('POST /plants', { body: { name: 'Weed' } })).body.message).toBe('No weeds.');
  const { status, body } = await send('POST /plants', { body: { name: 'Rose' } });
  expect([status, (await send(`GET /plants/${body.id}`)).body.name]).toEqual([201, 'Rose']);
  expect((await send('GET /weather')).body).toBe(before + 1);
});

test("a handler's own Response is given whole, and is replayed", async () => {
  const handlers = {
    getWeather: () => Response.redirect('https://example.com/sky', 302),
    addPlant: ({ uuid }) => Response.json(uuid(), { status: 202 }),
  };
  const { send } = open([garden], { simulation: { handlers } });
  const moved = await send('GET /weather');
  expect([moved.status, moved.headers.get('location'), layerOf(moved)]).toEqual([
    302,
    'https://example.com/sky',
    'handler',
  ]);
  const add = () => send('POST /plants', { body: {}, headers: { 'idempotency-key': 'a' } });
  const { body } = await add();
  expect(body).toHaveLength(36);
  expect(await add()).toMatchObject({ status: 202, body });
});

test('on examples alone, nothing is remembered', async () => {
  const { send } = open([garden], { examplesOnly: true });
  const answer = await send('POST /plants', { body: { name: 'Rose' } });
  expect([answer.body.name, layerOf(answer)]).toEqual(['Fern', 'example']);
});

test('a declared idempotency key replays, even for requests that come together', async () => {
  const { send } = open([garden]);
  const add = (name) =>
    send('POST /plants', { body: { name }, headers: { 'idempotency-key': 'a' } });
  const [first, second] = await Promise.all([add('Rose'), add('Rose')]);
  expect([second.status, second.text]).toEqual([201, first.text]);
  expect((await add('Iris')).status).toBe(400);
  expect((await send('GET /plants')).body.filter(({ name }) => name === 'Rose')).toHaveLength(1);
});

test('a 201 beside `default` is the success', async () => {
  const contract = await loadContract(path.join(__dirname, 'fixtures/created-and-default.yaml'));
  const { send } = open([{ product: 'lamps', version: 'current', contract }]);
  expect(await send('POST /lamps')).toMatchObject({ status: 201, body: { id: 'lamp-1' } });
});

test.each([
  [undefined, 'application/hal+json'],
  ['application/json; charset=utf-8', 'application/hal+json'],
  ['text/*', 'text/csv'],
  ['application/hal+json;q=0.2, text/csv;q=0.8', 'text/csv'],
  ['*/*, application/hal+json;q=0', 'text/csv'],
  ['gzip', 'gzip'],
  ['image/png', 406],
])('Accept: %s gives %s', async (accept, expected) => {
  const { simulator, requestOf } = answering({
    'text/csv': { example: 'a,b' },
    'application/hal+json': { example: {} },
    gzip: {},
  });
  const answer = await simulator.fetch(requestOf('GET /a', { headers: accept && { accept } }));
  expect(answer.ok ? answer.headers.get('content-type') : answer.status).toBe(expected);
});

test.each([
  ['application/pdf', /^%PDF-[^]*%%EOF\n$/],
  ['application/zip', /^PK[^]*file\.txt/],
  ['image/png', /^\x89PNG[^]*IEND/],
  ['application/octet-stream', /\w/],
])('an answer of the type %s is a small file', async (type, pattern) => {
  const { simulator, requestOf } = answering({
    [type]: { schema: { type: 'string', format: 'binary' } },
  });
  const bytes = await (await simulator.fetch(requestOf('GET /a'))).arrayBuffer();
  expect(Buffer.from(bytes).toString('latin1')).toMatch(pattern);
});

test('of two operations at one address, the one that the request fits answers', async () => {
  const get = (name, format) => ({
    get: {
      parameters: [{ name, in: 'path', required: true, schema: { type: 'string', format } }],
      responses: { 200: json({}, { example: name }) },
    },
  });
  const paths = { '/files/{id}': get('id', 'uuid'), '/files/{name}': get('name') };
  const { send } = open([contractOf({ paths })]);
  expect((await send(`GET /files/${crypto.randomUUID()}`)).body).toBe('id');
  expect((await send('GET /files/a.pdf')).body).toBe('name');
});

describe('a refusal', () => {
  const text = { type: 'string' };
  const refusing = (schema, more) => {
    const day = { name: 'day', in: 'query', required: true, schema: text };
    const responses = { 200: json({}), 404: json(schema, more), 422: json(schema, more) };
    return open([contractOf({ paths: { '/a': { get: { parameters: [day], responses } } } })]).send;
  };
  const coded = (codes) => ({
    type: 'object',
    required: ['code'],
    properties: { code: { enum: codes }, message: text },
  });

  test('takes only a code that is true of it', async () => {
    const send = refusing(coded(['benefit_not_found', 'not_found', 'validation_error']));
    expect((await send('GET /b')).body.code).toBe('not_found');
    expect((await send('GET /a')).body.code).toBe('validation_error');
  });

  test("leaves the contract's form when every code there names another cause", async () => {
    const { status, text, body } = await refusing(coded(['benefit_not_found', 'late']))('GET /b');
    expect([status, body.detail]).toEqual([404, 'No operation has the path /b.']);
    expect(text).not.toContain('benefit');
  });

  test('holds no made-up value', async () => {
    const causes = { type: 'array', items: {} };
    const properties = { error_code: text, message: text, status: { type: 'integer' }, causes };
    const { body, headers } = await refusing({ type: 'object', properties })('GET /a');
    const message = 'The request is invalid: day is required.';
    expect(body).toEqual({ error_code: 'invalid_request', message, status: 422 });
    expect(headers.get('simulator-message')).toBe(message);
  });

  test("does not repeat the cause in the contract's example", async () => {
    const example = { error: { code: 'amount_too_large', message: 'Too much.', param: 'amount' } };
    const { body } = await refusing({}, { example })('GET /a');
    expect(body.error).toMatchObject({ code: 'invalid_request', param: 'day' });
  });

  test('does not take the example of a schema that all statuses share for a cause', async () => {
    const code = { enum: ['name_invalid', 'not_found'], example: 'name_invalid' };
    const missing = () => Promise.reject(new Refusal(404, 'not-found', 'Gone.'));
    const responses = { 200: json({}), 404: json({ properties: { code, message: text } }) };
    const contract = contractOf({
      paths: { '/a': { get: { operationId: 'missing', responses } } },
    });
    const { send } = open([contract], { simulation: { handlers: { missing } } });
    expect((await send('GET /a')).body).toEqual({ code: 'not_found', message: 'Gone.' });
  });

  test("of a status that Prefer cannot give is not like the API's own", async () => {
    const send = refusing(coded(['not_found']));
    const { status, headers } = await send('GET /a?day=1', { headers: { prefer: 'code=503' } });
    expect([status, headers.get('content-type')]).toEqual([501, 'application/problem+json']);
  });
});

test('only the controls that can do something are there', () => {
  const idsOf = (...given) =>
    slimContracts(...given)
      .at(-1)
      .operations.map(({ id }) => id);
  const plain = idsOf([contractOf({})]);
  expect(plain).toContain('addSimulatorFault');
  expect(plain.filter((id) => /sign|event|file/i.test(id))).toEqual([]);
  expect(idsOf([garden], { handlers: { simulateSignIn() {} } })).toEqual(
    expect.arrayContaining(['simulateSignIn', 'sendExampleEvent']),
  );
});

test('outlines answer as whole contracts do, and fetch each operation once', async () => {
  const whole = slimContracts([garden]);
  const files = new Map(
    whole.flatMap((contract, at) =>
      contract.operations.map((one, index) => [`/${sliceName(at, index)}`, sliceOf(contract, one)]),
    ),
  );
  const fetched = jest.spyOn(globalThis, 'fetch').mockRejectedValueOnce(new TypeError('offline'));
  fetched.mockImplementation(async (name) => Response.json(files.get(name)));
  const contracts = JSON.parse(JSON.stringify(whole.map((one) => outlineOf(one))));
  const same = { seed: 1, realTime: () => 0 };
  const sliced = open([garden], { ...same, contracts, complete: completeFrom(contracts, '') });
  await expect(sliced.send('GET /plants')).rejects.toThrow('Check your connection');

  const run = async ({ send }) => {
    const made = await send('POST /plants', { body: { name: 'Rose' } });
    const lines = ['GET /plants', `GET /plants/${made.body.id}`, 'GET /plants/a', 'GET /b'];
    const texts = [made.text, (await send('POST /plants', { body: { name: 1 } })).text];
    for (const line of lines) texts.push((await send(line)).text);
    return texts;
  };
  expect(await run(sliced)).toEqual(await run(open([garden], same)));
  expect(fetched).toHaveBeenCalledTimes(4);
});

test('an outline has all that a handler names, and no more', async () => {
  const handlers = { getWeather: ({ records }) => records('plants').list()[0].name };
  const isNamed = (name) => ['getWeather', 'plants'].includes(name);
  const contracts = slimContracts([garden]).map((one) => outlineOf(one, isNamed));
  const complete = completeFrom(contracts, '');
  const { send } = open([garden], { contracts, complete, simulation: { handlers } });
  expect((await send('GET /weather')).body).toBe('Fern');
  expect(contracts[0].operations.filter(({ isOutline }) => !isOutline)).toHaveLength(1);
});
