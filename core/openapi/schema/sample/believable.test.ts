import { listEntries } from '../../contract/listEntries';
import { sampleOf } from '../sampleOf';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const [text, whole] = [{ type: 'string' }, { type: 'integer' }];
const object = (properties, required = []) => ({ type: 'object', properties, required });
const json = (schema, more) => ({ content: { 'application/json': { schema, ...more } } });
const contractOf = (schemas = {}, paths = {}) => ({
  name: 'shop.yaml',
  files: [],
  document: { paths, components: { schemas } },
});
const many = (count, schemaOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`field${n}`, schemaOf(n)]));

test.each([
  ['contactEmail', text, 'jordan.lee@example.com'],
  ['return_url', { ...text, format: 'uri' }, 'https://example.com/done'],
  ['amount', text, '20.00'],
  ['amount', whole, 2000],
  ['amount', { ...whole, maximum: 9 }, 1],
  ['currency', { ...text, description: 'An ISO code, in lowercase.' }, 'usd'],
  ['country', { ...text, minLength: 3 }, 'USA'],
  ['created', { ...whole, format: 'unix-time' }, 1736933400],
  ['expiresAt', { ...text, format: 'date-time' }, '2030-01-15T09:30:00Z'],
  ['size', { ...text, description: 'Such as `XL`.' }, 'XL'],
  ['city', { ...text, example: 'string' }, 'Springfield'],
  ['has_more', { type: 'boolean' }, false],
  ['failure_code', { ...text, nullable: true }, null],
  ['brand', { ...text, description: 'Can be `amex` or `visa`.' }, 'amex'],
  ['to', { ...text, description: 'The phone number to call.' }, '+12025550123'],
  [
    'to',
    { items: text, description: 'Array of impacted recipient email addresses.' },
    ['jordan.lee@example.com'],
  ],
  ['report', { ...text, description: 'For endpoints such as `/report/get`.' }, 'Example report'],
  ['footer', text, 'Example footer'],
])('%s gets a value that suits it', (name, schema, value) => {
  expect(sampleOf(contractOf(), object({ [name]: schema }), 'response')).toEqual({ [name]: value });
});

test('a request, its answer and what points at it agree, in every build', () => {
  const build = () => {
    const id = { name: 'id', in: 'path', schema: { ...text } };
    const post = { parameters: [id], requestBody: json(object({ name: text }, ['name'])) };
    const Order = object({ customerId: text, customer: { anyOf: [text, ref('Customer')] } });
    const schemas = { Customer: object({ id: text, name: text }), Order };
    const contract = contractOf(schemas, { '/v1/customers/{id}': { post } });
    const [{ parameters, body }] = listEntries(contract, 'operation');
    return [
      sampleOf(contract, ref('Customer'), 'response'),
      sampleOf(contract, parameters[0].schema, 'request'),
      sampleOf(contract, body.content['application/json'].schema, 'request'),
      sampleOf(contract, ref('Order'), 'response'),
    ];
  };
  const [{ id, name }, ...others] = build();
  expect([id, name]).toEqual([expect.stringMatching(/^customer_\w{12}$/), 'Jordan Lee']);
  expect(others).toEqual([id, { name }, { customerId: id, customer: id }]);
  expect(build()).toEqual([{ id, name }, ...others]);
});

test('a parameter has no spaces, and takes the form of id that its record has', () => {
  const parameters = ['thread_id', 'view'].map((name) => ({
    name,
    in: 'path',
    schema: { ...text },
  }));
  const Thread = object({ id: whole, name: text });
  const contract = contractOf(
    { Thread },
    { '/threads/{thread_id}/{view}': { get: { parameters } } },
  );
  expect(parameters.map(({ schema }) => sampleOf(contract, schema, 'request'))).toEqual([
    '1042',
    'example-view',
  ]);
  expect(sampleOf(contract, Thread, 'response')).toEqual({ id: 1042, name: 'Example thread' });
});

test("an id comes first, and a field named after a record holds that record's id", () => {
  const Order = object({ gift_cards: { type: 'array', items: text }, id: text });
  const contract = contractOf({ 'shop.gift_card': object({ id: text }), Order });
  expect(Object.entries(sampleOf(contract, ref('Order'), 'response'))).toEqual([
    ['id', expect.stringMatching(/^order_/)],
    ['gift_cards', [sampleOf(contract, ref('shop.gift_card'), 'response').id]],
  ]);
});

test('a required field of a request has a value, though its schema names no type', () => {
  expect(sampleOf(contractOf(), object({}, ['email']), 'request')).toEqual({
    email: 'jordan.lee@example.com',
  });
});

test('a field borrows the example of its like, but no secret, foreign address or vague name', () => {
  const example = { sku: 'TEA-1', name: 'Tea', secret: 'hush', link: 'https://shop.test/tea' };
  const get = { responses: { 200: json({}, { example }) } };
  const fields = object({ sku: text, name: text, secret: text, link: text });
  const contract = contractOf({ Product: fields, Shelf: { ...fields } }, { '/products': { get } });
  expect(sampleOf(contract, ref('Product'), 'response').name).toBe('Tea');
  expect(sampleOf(contract, ref('Shelf'), 'response')).toEqual({
    sku: 'TEA-1',
    name: 'Example shelf',
    secret: expect.stringMatching(/^\w{12}$/),
    link: 'https://example.com',
  });
});

test('a request holds what is required and a few main fields, and no optional credential', () => {
  const secret = { ...text, example: 'hush' };
  const optional = { secret, client_id: text, ...many(40, () => text), email: text, name: text };
  const keysOf = (required) =>
    Object.keys(sampleOf(contractOf(), object(optional, required), 'request'));
  expect(keysOf(['field7'])).toEqual(['field7', 'email', 'name']);
  expect(keysOf(Object.keys(many(5, String)))).toHaveLength(5);
});

test('an answer stays short where every schema refers to every other', () => {
  const record = () => object({ id: text, ...many(30, (n) => ref(`field${n}`)) }, ['id']);
  const contract = contractOf(many(30, record));
  const list = object({ data: { type: 'array', items: ref('field0') } });
  expect(sampleOf(contract, list, 'response')).toEqual({ data: [{ id: expect.any(String) }] });
});
