import { listEntries } from '../../contract/listEntries';
import { contractOf, json, ok, ref } from '../../fixtures/contracts';
import { joinContracts } from './joinContracts';

const text = { type: 'string' };
const post = (operationId, schema = text) => ({
  post: { operationId, requestBody: json(schema), responses: ok },
});
const api = (host, paths, schemas = {}, more = {}) =>
  contractOf({
    servers: [{ url: `https://${host}.example.com/v1` }],
    security: [{ key: [] }],
    paths,
    components: { schemas, securitySchemes: { key: { type: 'apiKey', in: 'header', name: host } } },
    ...more,
  });
const join = async (...contracts) => joinContracts(await Promise.all(contracts));

test('each operation keeps its servers, its security and the parameters of its path', async () => {
  const parameters = [{ name: 'region', in: 'query', schema: text }];
  const joined = await join(
    api('shop', { '/kites': { parameters, ...post('makeKite') } }),
    api('depot', { '/kites': { get: { responses: ok } }, '/crates': post('makeCrate') }),
    contractOf({ paths: { '/open': post('open') }, webhooks: { flown: { post: {} } } }),
  );
  const { securitySchemes } = joined.document.components;
  expect(
    listEntries(joined, 'operation').map(({ method, name, servers, security, parameters }) => [
      `${method} ${servers[0].url}${name}`,
      security.flatMap(Object.keys).map((key) => securitySchemes[key].name),
      parameters.length,
    ]),
  ).toEqual([
    ['post https://shop.example.com/v1/kites', ['shop'], 1],
    ['get https://depot.example.com/v1/kites', ['depot'], 0],
    ['post https://depot.example.com/v1/crates', ['depot'], 0],
    ['post //open', [], 0],
  ]);
  expect(listEntries(joined, 'event').map(({ name }) => name)).toEqual(['flown']);
});

test('equal schemas are shared; one that differs, or leads to one that does, gets a prefix', async () => {
  const schemas = (code) => ({
    Money: text,
    Code: code,
    Problem: { properties: { code: ref('Code'), cause: ref('Problem') } },
    Any: { oneOf: [ref('Problem'), ref('Money')], discriminator: { propertyName: 'kind' } },
  });
  const depot = await api('depot', { '/b': post('b', ref('Any')) }, schemas({ type: 'integer' }));
  const { document, locate } = await join(
    api('shop', { '/a': post('a', ref('Any')) }, schemas(text)),
    { ...depot, name: 'openapi/depot.yaml' },
  );
  const all = document.components.schemas;
  expect(Object.keys(all).join(' ')).toBe(
    'Money Code Problem Any depot.Code depot.Problem depot.Any',
  );
  expect(all['depot.Problem'].properties).toEqual({
    code: ref('depot.Code'),
    cause: ref('depot.Problem'),
  });
  expect(all['depot.Any'].discriminator.mapping).toEqual({ Problem: ref('depot.Problem').$ref });
  expect(locate(['components', 'schemas', 'depot.Code'])).toBe(
    depot.locate(['components', 'schemas', 'Code']),
  );
});

test.each([
  ['the operation POST /kites/{name}', { '/kites/{name}': post('other') }, {}],
  ['the operationId "fly"', { '/other': post('fly') }, {}],
  ['the event "flown"', {}, { flown: { post: {} } }],
])('%s in two contracts is refused, with both files', async (name, paths, webhooks) => {
  const first = await api(
    'shop',
    { '/kites/{id}': post('fly') },
    {},
    { webhooks: { flown: { post: {} } } },
  );
  const second = await api('depot', paths, {}, { webhooks });
  expect(() => joinContracts([first, second])).toThrow(`${first.name} has ${name} too.`);
  expect(() => joinContracts([first, second])).toThrow(`${second.name}:1:`);
});

test('beside OpenAPI 3.1, a schema of 3.0 is written as 3.1 has it', async () => {
  const Old = { type: 'integer', nullable: true, minimum: 0, exclusiveMinimum: true };
  const { document } = await join(api('shop', {}, { Old }, { openapi: '3.0.3' }), api('depot', {}));
  expect(document.openapi).toBe('3.1.0');
  expect(document.components.schemas.Old).toEqual({
    type: ['integer', 'null'],
    exclusiveMinimum: 0,
  });
});
