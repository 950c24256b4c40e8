import { buildRequest } from '../requests/buildRequest';
import { carriedValue, readOutputs } from './carried';
import { WorkflowReader } from './WorkflowReader';

const text = { type: 'string' };
const lamp = {
  type: 'object',
  properties: {
    name: text,
    watts: { type: 'integer', example: 40 },
    tags: { type: 'array', items: text },
  },
};
const found = { 'application/json': { example: { lamps: [{ id: 'l-1', watts: 60 }] } } };
const document = {
  openapi: '3.1.0',
  info: { title: 'Lamps', version: '1' },
  components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  paths: {
    '/lamps': {
      get: { operationId: 'list', responses: { 200: { content: found } } },
      post: {
        operationId: 'add',
        security: [{ token: [] }],
        parameters: [
          { name: 'tags', in: 'query', schema: { type: 'array', items: text } },
          { name: 'filter', in: 'query', style: 'deepObject', schema: { type: 'object' } },
          { name: 'X-Note', in: 'header', schema: text },
          { name: 'room', in: 'cookie', schema: { ...text, example: 'hall' } },
        ],
        requestBody: {
          content: {
            'application/json': { schema: lamp },
            'application/x-www-form-urlencoded': { schema: lamp },
          },
        },
      },
    },
  },
};
const contract = { name: 'lamps.yaml', files: [], document };

const find = {
  stepId: 'find',
  operationId: 'list',
  outputs: { all: '$response.body#/lamps', code: '$statusCode', sent: '$url' },
};
const firstId = '$steps.find.outputs.all#/0/id';
const inputs = {
  properties: {
    tag: { default: 'red' },
    watts: { type: 'integer' },
    shop: { default: { city: 'Oslo' } },
  },
};

function readerOf(...workflows) {
  const arazzo = { workflows, components: { inputs: { all: inputs } } };
  const file = { name: 'lamps', document: arazzo, placeOf: () => 'lamps.arazzo.yaml:1' };
  return new WorkflowReader(file, new Map([['lamps', contract]]));
}
const workflow = (workflowId, steps, more) => ({
  workflowId,
  inputs: { $ref: '#/components/inputs/all' },
  steps,
  ...more,
});

/** The request that a page shows, and what Run puts into it once `find` has run. */
function shown(step) {
  const reader = readerOf(workflow('main', [find, { stepId: 'add', operationId: 'add', ...step }]));
  const [[first], [{ entry, values, data }]] = ['find', 'add'].map((name) =>
    reader.requestsOf(name),
  );
  const outputs = readOutputs(first.data, { lamps: [{ id: 'l-"9', watts: 5 }] }, undefined, 206);
  expect(data.takes.map((taken) => carriedValue(taken, () => undefined))).toEqual(
    data.takes.map(() => undefined),
  );
  const carried = data.takes.map((taken) => [
    taken.name,
    carriedValue(taken, (_step, name) => outputs[name]),
  ]);
  const request = buildRequest(contract, entry, values);
  return {
    ...request,
    headers: Object.fromEntries(request.headers),
    carried: Object.fromEntries(carried),
  };
}
const giving = (name, place, value) => shown({ parameters: [{ name, in: place, value }] });

test('expressions inside a list or an object are followed', () => {
  expect(giving('tags', 'query', ['$inputs.tag', 'old']).target).toBe('/lamps?tags=red&tags=old');
  const { target, carried } = giving('filter', 'query', {
    like: firstId,
    in: '$inputs.shop#/city',
  });
  expect(decodeURIComponent(target)).toBe('/lamps?filter[like]=l-1&filter[in]=Oslo');
  expect(carried).toEqual({ filter: { like: 'l-"9', in: 'Oslo' } });
});

test('expressions in a text are followed, and a header is found in any letter case', () => {
  const note = `{$inputs.shop.city}: {${firstId}} ({$steps.find.outputs.code})`;
  const { headers, carried } = giving('x-note', 'header', note);
  expect(headers['X-Note']).toEqual(['Oslo: l-1 (200)']);
  expect(carried).toEqual({ 'X-Note': 'Oslo: l-"9 (206)' });
});

test('a token is carried from inside an output', () => {
  expect(giving('Authorization', 'header', `Bearer {${firstId}}`).carried).toEqual({
    ACCESS_TOKEN: 'l-"9',
  });
});

test.each([
  ['Accept', 'header', 'text/csv', { Accept: ['text/csv'] }],
  ['Prefer', 'header', 'wait=5', { Prefer: ['wait=5'] }],
  ['X-Note', 'header', '$top', { 'X-Note': ['$top'] }],
  ['room', 'cookie', '$inputs.tag', { Cookie: ['room=red'] }],
])('%s is sent', (name, place, value, headers) => {
  expect(giving(name, place, value).headers).toMatchObject(headers);
});

test("contentType chooses the body's media type, and an input with no default shows the contract's example", () => {
  const contentType = 'application/x-www-form-urlencoded';
  const payload = { name: '$inputs.tag', watts: '$inputs.watts' };
  const { headers, body } = shown({ requestBody: { contentType, payload } });
  expect([headers['Content-Type'], body.chunks]).toEqual([[contentType], ['name=red&watts=40']]);
  const written = shown({ requestBody: { contentType, payload: 'name={$inputs.tag}' } });
  expect(written.body.chunks).toEqual(['name=red']);
});

test('a payload may be a JSON text, and replacements are applied to it', () => {
  const payload =
    '{"name": "A {$inputs.tag} one", "watts": "{$steps.find.outputs.all#/0/watts}", "tags": [{$inputs.tag}]}';
  const { body, carried } = shown({
    requestBody: { payload, replacements: [{ target: '/tags/-', value: firstId }] },
  });
  expect(body.json).toEqual({ name: 'A red one', watts: 60, tags: ['red', 'l-1'] });
  expect(carried).toEqual({ '/watts': 5, '/tags/1': 'l-"9' });
});

test('an output of an answer that the contract does not describe is shown by its place', () => {
  const add = { operationId: 'add', outputs: { watts: '$response.body#/watts' } };
  const requestBody = { payload: { watts: '$steps.first.outputs.watts' } };
  const reader = readerOf(
    workflow('main', [
      { ...add, stepId: 'first' },
      { ...add, stepId: 'second', requestBody },
    ]),
  );
  expect(reader.requestsOf('second')[0].request.body).toEqual({ watts: 40 });
});

test('operationPath names an operation', () => {
  const operationPath = '{$sourceDescriptions.lamps.url}#/paths/~1lamps/get';
  expect(shown({ operationId: undefined, operationPath }).method).toBe('GET');
});

test('a step that runs a workflow shows its requests, and values pass in and out', () => {
  const add = (name) => ({ stepId: 'add', operationId: 'add', requestBody: { payload: { name } } });
  const run = {
    stepId: 'run',
    workflowId: 'inner',
    parameters: [{ name: 'tag', value: 'blue' }],
    outputs: { id: '$outputs.first' },
  };
  const reader = readerOf(
    workflow('main', [run, add('$steps.run.outputs.id')]),
    workflow('inner', [add('$inputs.tag'), find], { outputs: { first: firstId } }),
  );
  const summary = (name) =>
    reader.requestsOf(name).map(({ data, request }) => [data.step, request.body]);
  expect(summary('run')).toEqual([
    ['run/add', { name: 'blue' }],
    ['run/find', undefined],
  ]);
  expect(summary('inner.add')).toEqual([['inner.add', { name: 'red' }]]);
  expect(reader.requestsOf('add')[0].data.takes).toMatchObject([
    { step: 'run/find', example: 'l-1' },
  ]);
});
