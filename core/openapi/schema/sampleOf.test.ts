import Ajv2020 from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { stringifyJson } from '../contract/json';
import { satisfiable } from './fixtures/satisfiable';
import { sampleOf } from './sampleOf';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const sample = (schema, schemas = {}, direction = 'both') =>
  sampleOf(
    { name: 'shop.yaml', files: [], document: { components: { schemas } } },
    schema,
    direction,
  );
const text = { type: 'string' };

test('a made-up example fits its schema, as another validator judges it', () => {
  const ajv = addFormats(
    new Ajv2020({ strict: false, ownProperties: true, validateSchema: false, allErrors: true }),
  );
  fc.assert(
    fc.property(satisfiable, ({ schema, value }) => {
      const validate = ajv.compile(schema);
      fc.pre(validate(value));
      const made = sample(ref('Subject'), { Subject: schema });
      validate(made);
      expect({ made, errors: validate.errors }).toEqual({ made, errors: null });
    }),
    { seed: Number(process.env.SEED ?? 13), numRuns: Number(process.env.RUNS ?? 500) },
  );
});

test.each([
  [{ type: 'string', format: 'url' }, 'https://example.com'],
  [{ type: 'string', pattern: '^[A-Z]{2}\\_\\d$' }, 'AA_0'],
  [{ type: 'integer', minimum: 5, exclusiveMinimum: true }, 6],
  [{ type: 'number', minimum: 0.02, maximum: 0.5, multipleOf: 0.01 }, 0.02],
  [{ type: 'integer', exclusiveMinimum: 9007199254740993n }, 9007199254740994n],
  [{ type: 'integer', maximum: 2n ** 63n - 1n, example: 2n ** 60n + 1n }, 2n ** 60n + 1n],
  [{ type: 'string', nullable: true }, 'example'],
  [{ type: 'integer', example: 'seven', default: 7 }, 7],
  [{ type: 'array', items: text }, ['example']],
  [{ properties: { old: { ...text, deprecated: true }, no: false, a: text } }, { a: 'Example a' }],
])('case %#: the example is the plainest that fits', (schema, expected) => {
  expect(sample(schema)).toEqual(expected);
});

test('a request leaves out a required readOnly field, wherever it is required', () => {
  const schemas = { Base: { properties: { id: { ...text, readOnly: true }, name: text } } };
  const schema = { properties: { owner: { allOf: [ref('Base'), { required: ['id'] }] } } };
  expect(sample(schema, schemas, 'request')).toEqual({ owner: { name: 'Jordan Lee' } });
  expect(sample(schema, schemas, 'response')).toEqual({
    owner: { id: expect.any(String), name: 'Jordan Lee' },
  });
});

describe('a discriminator gets the value that chooses the example', () => {
  const kind = { required: ['kind'], properties: { kind: { ...text, example: 'other' } } };
  const mapping = { by_wire: 'Wire', by_card: ref('Card').$ref };
  const options = [ref('Card'), ref('Wire')];
  const family = (parent) => ({
    Method: { ...kind, ...parent },
    Card: { allOf: [ref('Method'), { properties: { last4: text } }] },
    Wire: { allOf: [ref('Method'), { properties: { bank: text } }] },
  });

  test.each([
    ['a mapping', { mapping }, 'by_card'],
    ["the schema's name", {}, 'Card'],
  ])('from %s', (_how, more, value) => {
    const schema = { oneOf: options, discriminator: { propertyName: 'kind', ...more } };
    expect(sample(schema, { Card: kind, Wire: { ...kind } })).toEqual({ kind: value });
  });

  test.each([
    ['lists its subtypes', { oneOf: options }],
    ['does not list them', {}],
  ])('from a parent that %s', (_how, more) => {
    const mapped = { by_card: 'Card', by_wire: 'Wire' };
    const schemas = family({ ...more, discriminator: { propertyName: 'kind', mapping: mapped } });
    expect(sample(ref('Method'), schemas)).toEqual({ kind: 'by_card', last4: '4242' });
    expect(sample(ref('Wire'), schemas)).toEqual({ kind: 'by_wire', bank: 'First Example Bank' });
  });

  test("unless the option's own values forbid it", () => {
    const schema = { oneOf: [ref('Card')], discriminator: { propertyName: 'kind' } };
    const Card = { properties: { kind: { const: 'card' } } };
    expect(sample(schema, { Card })).toEqual({ kind: 'card' });
  });
});

test('a schema that requires itself ends where it may', () => {
  const next = { oneOf: [ref('Link'), { type: 'null' }] };
  const Link = { type: 'object', required: ['next'], properties: { next } };
  expect(stringifyJson(sample(ref('Link'), { Link }))).toMatch(/^(\{"next":)+null\}+$/);
});

test.each([
  ['itself without end', { S0: { type: 'object', required: ['a'], properties: { a: ref('S0') } } }],
  ['to be itself', { S0: { anyOf: [ref('S0'), ref('S0')] } }],
  [
    'a billion characters',
    { S0: { type: 'string', minLength: 1e9, pattern: '^(a{9999}){9999}$' } },
  ],
  [
    'a billion items',
    { S0: { minItems: 1e3, items: { minItems: 1e3, items: { minItems: 1e3 } } } },
  ],
  [
    'twice as much at each of 40 levels',
    Object.fromEntries(
      Array.from({ length: 41 }, (_, n) => [
        `S${n}`,
        n < 40
          ? { required: ['a', 'b'], properties: { a: ref(`S${n + 1}`), b: ref(`S${n + 1}`) } }
          : text,
      ]),
    ),
  ],
])('a schema that asks for %s gets an example of bounded size', (_what, schemas) => {
  expect(stringifyJson(sample(ref('S0'), schemas)).length).toBeLessThan(500_000);
});
