import { Collection } from 'postman-collection';
import { operation } from './fixtures/operations';
import { toPostman } from './toPostman';

function itemOf(fields, more) {
  const [contract] = operation(fields, { method: 'GET', ...more });
  const collection = new Collection(JSON.parse(JSON.stringify(toPostman(contract, 'Shop'))));
  const items = [];
  collection.forEachItem((item) => items.push(item));
  return { item: items[0], host: collection.variables.get('API_BASE_URL') };
}

const parameter = (name, place, example, more) => ({ name, in: place, example, ...more });

test('ids are variables, and optional parameters are present but off', () => {
  const parameters = [
    parameter('shelfId', 'path', 's 1', { required: true }),
    parameter('name', 'path', 'all', { required: true }),
    parameter('kind', 'query', ['a', 'b'], { required: true }),
    parameter('limit', 'query', 5, { description: 'How many' }),
    parameter('X-Trace', 'header', 't-1'),
    parameter('x-key', 'header', 'made-up'),
  ];
  const { request } = itemOf(
    { parameters, security: [{ key: [] }] },
    {
      path: '/shelves/{shelfId}/books/{name}.json',
      components: { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } } },
    },
  ).item;
  expect(request.url.path).toEqual(['shelves', ':shelfId', 'books', ':name.json']);
  expect(request.url.toString()).toBe(
    '{{API_BASE_URL}}/shelves/s%201/books/all.json?kind=a&kind=b',
  );
  expect(request.url.query.toJSON().at(-1)).toMatchObject({
    key: 'limit',
    value: '5',
    disabled: true,
    description: { content: 'How many' },
  });
  expect(request.headers.toJSON()).toEqual([
    { key: 'X-Key', value: '{{KEY}}' },
    { key: 'X-Trace', value: 't-1', disabled: true },
  ]);
});

test("a GET's body is kept", () => {
  const { item } = itemOf({
    requestBody: { content: { 'application/json': { example: { a: 1 } } } },
  });
  expect(item.getProtocolProfileBehaviorResolved()).toEqual({ disableBodyPruning: true });
});

test('the collection calls the test server', () => {
  const servers = [
    { url: 'https://a.example.com', description: 'Production server' },
    { url: 'https://b.example.com', description: 'Sandbox server (test data)' },
  ];
  expect(itemOf({}, { servers }).host).toBe('https://b.example.com');
});
