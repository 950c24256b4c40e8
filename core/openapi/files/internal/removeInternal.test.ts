import { stringifyJson } from '../../contract/json';
import { contractOf, json, ok, ref, render } from '../../fixtures/contracts';
import { checkExamples } from '../checkExamples';

const internal = { 'x-internal': true };
const text = { type: 'string' };
const open = (post = {}) => ({
  '/open': { post: { operationId: 'open', responses: ok, ...post } },
});
const secret = (more) => ({ operationId: 'secret', responses: ok, ...more });
const sending = (schema, schemas = {}, media = {}) => ({
  paths: open({ requestBody: json(schema, media) }),
  components: { schemas },
});

test.each([
  ['an operation', { paths: { ...open(), '/secret': { get: secret(internal) } } }],
  [
    'an operation, with the schema that only its extension names',
    {
      paths: { ...open(), '/secret': { get: secret({ ...internal, 'x-queue': ref('Secret') }) } },
      components: { schemas: { Secret: { properties: { a: text } } } },
    },
  ],
  ['a path', { paths: { ...open(), '/secret': { ...internal, get: secret() } } }],
  ['an event', { paths: open(), webhooks: { secret: { post: secret(internal) } } }],
  [
    'a callback',
    { paths: open({ callbacks: { secret: { '{$url}': { post: secret(internal) } } } }) },
  ],
  [
    'a parameter',
    { paths: open({ parameters: [{ name: 'secret', in: 'query', schema: text, ...internal }] }) },
  ],
  [
    'a response',
    { paths: open({ responses: { ...ok, 418: { description: 'secret', ...internal } } }) },
  ],
  ['a server', { paths: open(), servers: [{ url: 'https://secret.example.com', ...internal }] }],
  [
    'a tag, with its operations and its group',
    {
      tags: [{ name: 'secret', ...internal }],
      'x-tagGroups': [{ name: 'secrets', tags: ['secret'] }],
      paths: { ...open(), '/secret': { get: secret({ tags: ['secret'] }) } },
    },
  ],
  [
    'a field, in examples too',
    sending(
      { required: ['secret'], properties: { a: text, secret: { ...text, ...internal } } },
      {},
      { example: { a: 'b', secret: 'c' } },
    ),
  ],
  [
    'a schema, with the option and the mapping that name it',
    sending(
      {
        oneOf: [ref('A'), ref('Secret')],
        discriminator: { propertyName: 'a', mapping: { secret: 'Secret' } },
      },
      { A: { properties: { a: text } }, Secret: internal },
    ),
  ],
  [
    'an operation, with the tag, schema, scheme and link that only it used',
    {
      tags: [{ name: 'secret' }],
      paths: {
        ...open({
          responses: { 200: { description: 'Fine.', links: { next: { operationId: 'secret' } } } },
        }),
        '/secret': {
          put: secret({
            ...internal,
            tags: ['secret'],
            security: [{ secret: [] }],
            requestBody: json(ref('Secret')),
          }),
        },
      },
      components: {
        schemas: { Secret: text },
        securitySchemes: { secret: { type: 'http', scheme: 'basic' } },
      },
    },
  ],
])('x-internal removes %s', async (_what, parts) => {
  const contract = await contractOf(parts);
  expect(stringifyJson(contract.document)).not.toMatch(/secret|x-internal/i);
  expect(checkExamples(contract).warnings).toEqual([]);
  expect(render(contract)('.entry[data-name=open]')).toHaveLength(1);
});

test('a schema that a public operation borrows from an internal one stays', async () => {
  const borrowed = { $ref: '#/paths/~1secret/put/requestBody/content/application~1json/schema' };
  const put = secret({ ...internal, requestBody: json({ properties: { wood: text } }) });
  const contract = await contractOf({
    paths: { ...open({ requestBody: json(borrowed) }), '/secret': { put } },
  });
  expect(stringifyJson(contract.document)).not.toContain('secret');
  expect(render(contract)('.field-name').text()).toBe('wood');
});

test('x-internal: false, and the word in an example, remove nothing', async () => {
  const contract = await contractOf(
    sending({ 'x-internal': false }, {}, { example: { a: internal } }),
  );
  expect(render(contract).text()).toContain('"x-internal": true');
});

test('a header or field that is named like a marker, and a look-alike, hide nothing', async () => {
  const headers = { 'X-Internal': { schema: text } };
  const schema = { 'x-internal-id': 'a1', properties: { 'x-hidden': text } };
  const contract = await contractOf({
    paths: open({ requestBody: json(schema), responses: { 200: { description: '', headers } } }),
  });
  expect(render(contract).text()).toMatch(/x-hidden[^]*X-Internal/);
});

test('a marker on the whole contract stops the build', async () => {
  await expect(contractOf({ paths: open(), ...internal })).rejects.toThrow(
    'hides the whole contract',
  );
});

test.each([{ 'x-internal': 'yes' }, { 'X-Hidden': true }])(
  '%j hides in Swagger 2.0 too',
  async (mark) => {
    const field = (name, place, more) => ({ name, in: place, type: 'string', ...more });
    const parameters = [
      field('wood', 'formData'),
      field('secretField', 'formData', { required: true, ...mark }),
      field('secretQuery', 'query', mark),
    ];
    const body = {
      name: 'secretBody',
      in: 'body',
      schema: { $ref: '#/definitions/Secret' },
      ...mark,
    };
    const headers = { secretHeader: { type: 'string', ...mark } };
    const contract = await contractOf({
      openapi: undefined,
      swagger: '2.0',
      paths: {
        ...open({ parameters, responses: { 200: { description: '', headers } } }),
        '/other': { put: { parameters: [body], responses: ok }, get: secret(mark) },
      },
      definitions: { Secret: text },
    });
    expect(stringifyJson(contract.document)).not.toMatch(/secret/i);
    expect(stringifyJson(contract.document)).toContain('wood');
  },
);
