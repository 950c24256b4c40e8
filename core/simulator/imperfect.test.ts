import { listEntries } from '../openapi/contract/listEntries';
import { contractOf as load } from '../openapi/fixtures/contracts';
import { buildRequest } from '../openapi/requests/buildRequest';
import { requestOf } from './files/checkSamples';
import { contractOf, json, open } from './fixtures/shop';

const text = { type: 'string' };
const ok = { 200: { description: 'Fine.' } };
const required = (name, place, schema = text) => ({ name, in: place, required: true, schema });
const closed = { type: 'object', additionalProperties: false };
const needing = (name) => ({ type: 'object', properties: { [name]: text }, required: [name] });
const openWith = (paths) => open([contractOf({ paths })]);

async function runSample(path, operation) {
  const contract = await load({ paths: { [path]: { post: { responses: ok, ...operation } } } });
  const sample = buildRequest(contract, listEntries(contract, 'operation')[0]);
  const api = open([{ product: 'shop', version: 'current', contract }]);
  const { status } = await api.simulator.fetch(requestOf(sample));
  return { ...api, status, warnings: [...contract.warnings, ...contract.lesserWarnings] };
}

test.each([
  ['lists only errors', '/a', { responses: { 401: { description: 'Who?' } } }],
  ['requires Content-Length', '/a', { parameters: [required('Content-Length', 'header')] }],
  ['has a query in its path', '/a?key={key}', { parameters: [required('key', 'path')] }],
  [
    'wraps a parameter in */*',
    '/{id}',
    {
      parameters: [
        {
          name: 'id',
          in: 'path',
          required: true,
          content: { '*/*': { schema: { ...text, format: 'uuid' } } },
        },
      ],
    },
  ],
  [
    'has an option whose example is of another',
    '/a',
    {
      requestBody: json({
        required: ['a'],
        properties: { a: { oneOf: [text, { type: 'array', example: '[1]' }], example: 'One' } },
      }),
    },
  ],
])('the sample of an operation that %s succeeds', async (_slip, path, operation) => {
  expect((await runSample(path, operation)).status).toBe(200);
});

test.each([
  [{ ...text, pattern: '/^3[A-Z]+$/i' }, '3ab', 3],
  [{ type: 'integer', enum: ['1', '2'] }, 2, 3],
  [{ ...text, enum: [1, 2] }, '2', '3'],
  [{ type: 'integer', enum: ['low', 'high'] }, 'high', 1],
  [{ ...closed, allOf: [needing('a')] }, { a: 'x' }, { a: 1 }],
  [{ ...closed, oneOf: [needing('a'), needing('b')] }, { b: 'x' }, {}],
  [{ allOf: [{ ...needing('a'), ...closed }, needing('b')] }, { a: 'x', b: 'y' }, { a: 'x' }],
])('%j, which nothing fits, is mended with a warning', async (size, good, bad) => {
  const requestBody = json({ type: 'object', required: ['size'], properties: { size } });
  const { status, warnings, send } = await runSample('/a', { requestBody });
  expect(status).toBe(200);
  expect(warnings).toContainEqual(expect.stringMatching(/properties\/size/));
  expect((await send('POST /a', { body: { size: good } })).status).toBe(200);
  expect((await send('POST /a', { body: { size: bad } })).status).toBe(422);
});

test('a closed schema that some value fits stays closed', async () => {
  const requestBody = json({ allOf: [{ ...needing('a'), ...closed }, { required: ['a'] }] });
  const { send, warnings } = await runSample('/a', { requestBody });
  expect(warnings).toEqual([]);
  expect((await send('POST /a', { body: { a: 'x', other: 'y' } })).status).toBe(422);
});

test('a GET is not refused for the body that it cannot have', async () => {
  const requestBody = { ...json({ type: 'object' }), required: true };
  const { send } = openWith({ '/a': { get: { requestBody, responses: ok } } });
  expect((await send('GET /a')).status).toBe(200);
});

test('an error may be a list, with codes that start with ERR', async () => {
  const code = { enum: ['ERR_TOO_BIG', 'ERR_INVALID_INPUT'] };
  const items = { type: 'object', required: ['code'], properties: { code, message: text } };
  const responses = { ...ok, 400: json({ type: 'array', items }) };
  const { send } = openWith({ '/a': { get: { parameters: [required('q', 'query')], responses } } });
  expect((await send('GET /a')).body).toEqual([
    { code: 'ERR_INVALID_INPUT', message: 'q is required' },
  ]);
});

test('the sample of /emails/{email} sends an address', async () => {
  const get = { parameters: [required('email', 'path')], responses: ok };
  const contract = await load({ paths: { '/emails/{email}': { get } } });
  const { target } = buildRequest(contract, listEntries(contract, 'operation')[0]);
  expect(decodeURIComponent(target)).toMatch(/^\/emails\/[\w.]+@example\.com$/);
});
