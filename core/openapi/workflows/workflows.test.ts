import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { shop } from '../../simulator/fixtures/shop';
import { stringifyYaml } from '../files/yaml';
import { readOutputs, valueAt, withValueAt } from './carried';
import { readWorkflow } from './files/readWorkflow';
import { sourcesOf } from './files/sourcesOf';
import { WorkflowReader } from './WorkflowReader';

const dir = mkdtempSync(path.join(tmpdir(), 'workflows-'));
afterAll(() => rmSync(dir, { recursive: true }));

function read(text) {
  const file = path.join(dir, 'order.arazzo.yaml');
  writeFileSync(file, text);
  return readWorkflow(file);
}

const create = {
  stepId: 'create',
  operationId: '$sourceDescriptions.shop.createOrder',
  requestBody: { payload: { description: '$inputs.drink' } },
  outputs: {
    id: '$response.body#/id',
    name: '$response.body#/description',
    key: '$response.header.x-key',
    typo: '$response.body#/descripton',
  },
};

const fileWith = (step, url = '../shop.yaml') =>
  read(
    stringifyYaml({
      arazzo: '1.0.1',
      sourceDescriptions: [{ name: 'shop', url }],
      workflows: [
        {
          workflowId: 'order',
          inputs: { properties: { drink: { default: 'Coffee' }, key: {} } },
          parameters: [{ reference: '$components.parameters.key' }],
          steps: [create, { stepId: 'next', operationId: 'getOrder', ...step }],
        },
      ],
      components: { parameters: { key: { name: 'X-Key', in: 'header', value: '$inputs.key' } } },
    }),
  );
const stepOf = (step, id = 'next') =>
  new WorkflowReader(fileWith(step), new Map([['shop', shop.contract]])).requestsOf(id)[0];
const inPath = (value, more) => ({ parameters: [{ name: 'id', in: 'path', value, ...more }] });

test('a step shows the defaults of its inputs, and says what it gives', () => {
  const { request, data } = stepOf({}, 'create');
  expect(request).toEqual({ auth: 'key', body: { description: 'Coffee' } });
  expect(data.inputs).toEqual([
    { input: 'drink', in: 'body', name: '/description', example: 'Coffee' },
  ]);
  expect(readOutputs(data, { id: 5 }, new Headers({ 'x-key': 'k' }))).toEqual({ id: 5, key: 'k' });
});

test("a carried value is shown by the earlier step's example, or by its own", () => {
  const payload = { lines: [{ count: 1 }], description: '$steps.create.outputs.name' };
  const { request, data } = stepOf({ operationId: 'createOrder', requestBody: { payload } });
  expect(request.body).toEqual({ lines: [{ count: 1 }], description: 'Tea' });
  expect(data.takes).toEqual([
    { step: 'create', output: 'name', in: 'body', name: '/description', example: 'Tea' },
  ]);
  const own = stepOf(inPath('$steps.create.outputs.id', { 'x-example': '7' }));
  expect([own.request.path, own.data.takes[0].name]).toEqual([{ id: '7' }, 'id']);
});

test("a carried credential goes to the sample's variable", () => {
  const parameters = [
    { reference: '$components.parameters.key', value: '$steps.create.outputs.key' },
  ];
  expect(stepOf({ parameters }).data.takes).toEqual([
    { step: 'create', output: 'key', in: 'credential', name: 'KEY' },
  ]);
});

test.each([
  [{ operationId: 'getOrders' }, 'no operation "getOrders". Did you mean "getOrder"?'],
  [{ operationId: '$sourceDescriptions.shp.getOrder' }, 'no source "shp"'],
  [{ operationId: undefined, workflowId: 'other' }, 'no workflow "other"'],
  [inPath('$steps.next.outputs.id'), 'no earlier step "next"'],
  [inPath('$steps.create.outputs.ids'), 'no output "ids". Did you mean "id"?'],
  [
    {
      operationId: 'createOrder',
      requestBody: { payload: { description: '$steps.create.outputs.typo' } },
    },
    'the contract has no /descripton',
  ],
  [inPath('$request.path.id'), 'cannot show $request.path.id'],
  [inPath('$inputs.keys'), 'no input "keys". Did you mean "key"?'],
  [
    inPath({ context: '$inputs.key', selector: '$.a', type: 'jsonpath' }),
    'the jsonpath selector $.a',
  ],
  [{ operationId: undefined, workflowId: 'order' }, 'runs itself'],
  [{ operationId: undefined, workflowId: '$sourceDescriptions.a.b' }, 'a workflow of another file'],
  [{ operationId: undefined, channelPath: '#/channels/a' }, 'an AsyncAPI channel'],
  [
    { operationId: 'createOrder', requestBody: { contentType: 'text/csv' } },
    'no media type "text/csv"',
  ],
  [{ operationId: 'createOrder', requestBody: { payload: '{"a": ' } }, 'not valid JSON'],
  [{ operationId: 'createOrder', requestBody: { payload: {} } }, 'body.description is required'],
  [{ requestBody: { replacements: [{ target: '$.a', value: 1 }] } }, 'the replacement of $.a'],
])('the step %j is refused with its line', (step, cause) => {
  expect(() => stepOf(step)).toThrow(/order\.arazzo\.yaml:25: /);
  expect(() => stepOf(step)).toThrow(cause);
});

test.each([
  ['', /:1: the file: .*expected object/],
  ['arazzo: 1.0.1\nworkflows: [\n', /:3:/],
  [
    'arazzo: 1.0.1\nsourceDescriptions: []\nworkflows:\n  - workflowId: a\n',
    /:4: workflows.0.steps/,
  ],
  ['a: &a [*a]', /order\.arazzo\.yaml.*(depth limit|alias)/],
  ['#'.repeat(1_000_001), /at most 1,000,000 characters/],
])('a broken file is refused with its place (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a missing file and an unknown source are refused with what there is', () => {
  const products = [{ slug: 'store', contracts: [{ file: 'openapi/shop.yaml' }] }];
  expect(sourcesOf(fileWith({}, 'https://example.com/shop.yaml'), products).get('shop')).toBe(
    products[0],
  );
  expect(sourcesOf(fileWith({}), products).get('shop')).toBe(products[0]);
  expect(() => sourcesOf(fileWith({}, '../gone.yaml'), products)).toThrow(/:4: .* \.\.\/shop.yaml/);
  expect(() => readWorkflow(path.join(dir, 'orders.arazzo.yaml'))).toThrow('Did you mean "order"?');
});

test('a value that is put at a pointer is read from it, and the original is kept', () => {
  const escape = (key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  const key = fc.oneof(fc.string(), fc.constantFrom('__proto__', '~1', '/', '0'));
  const property = fc.property(fc.array(key), fc.jsonValue(), (keys, value) => {
    const whole = keys.reduceRight((inner, name) => ({ [name]: inner }), 'old');
    const pointer = keys.map(escape).join('');
    expect(valueAt(withValueAt(whole, pointer, value), pointer)).toEqual(value);
    expect(valueAt(whole, pointer)).toBe('old');
  });
  fc.assert(property, { seed: 1 });
  expect(withValueAt({ a: [1, 2] }, '/a/1', 3)).toEqual({ a: [1, 3] });
  expect(withValueAt({ a: 1 }, '/b/c', 3)).toEqual({ a: 1 });
});
