import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { shop } from '../../simulator/fixtures/shop';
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
  },
};

const fileWith = (step, url = '../shop.yaml') =>
  read(
    stringify({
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
  new WorkflowReader(fileWith(step), new Map([['shop', shop.contract]])).step(id);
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
  [{ operationId: undefined, workflowId: 'other' }, 'only a step that has an operationId'],
  [inPath('$steps.next.outputs.id'), 'no earlier step "next"'],
  [inPath('$steps.create.outputs.ids'), 'no output "ids". Did you mean "id"?'],
  [inPath('a-{$steps.create.outputs.id}'), 'Give a whole value'],
  [inPath('$inputs.key'), 'needs a default'],
  [{ outputs: { code: '$statusCode' } }, 'cannot read $statusCode'],
  [{ operationId: 'createOrder', requestBody: { payload: {} } }, "required property 'description'"],
  [{ requestBody: { replacements: [] } }, 'cannot show replacements'],
])('the step %j is refused with its line', (step, cause) => {
  expect(() => stepOf(step)).toThrow(/order\.arazzo\.yaml:24: /);
  expect(() => stepOf(step)).toThrow(cause);
});

test.each([
  ['', /:1: the file: .*expected object/],
  ['arazzo: 1.0.1\nworkflows: [\n', /:3: /],
  [
    'arazzo: 1.0.1\nsourceDescriptions: []\nworkflows:\n  - workflowId: a\n',
    /:4: workflows.0.steps/,
  ],
  ['a: &a [*a]', /order\.arazzo\.yaml: .*circular/],
  ['#'.repeat(1_000_001), /at most 1,000,000 characters/],
])('a broken file is refused with its place (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a missing file and an unknown source are refused with what there is', () => {
  const products = [{ contract: 'openapi/shop.yaml' }];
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
