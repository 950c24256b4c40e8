import fc from 'fast-check';
import { stringify } from 'yaml';
import { listEntries } from '../contract/listEntries';
import {
  contractOf,
  documentOf,
  json,
  ok,
  ref,
  render,
  save,
  sending,
} from '../fixtures/contracts';
import { checkExamples } from './checkExamples';
import { loadContract } from './loadContract';
import { stringifyYaml } from './yaml';

const read = (parts) =>
  loadContract(save(stringify(documentOf(parts), { aliasDuplicateObjects: false }), 'slip.yaml'));
const posting = (post, more) => ({
  paths: { '/a': { post: { responses: ok, ...post } } },
  ...more,
});
const taking = (schema, more) =>
  posting({ requestBody: json({ properties: { size: schema } }) }, more);

test.each([
  [
    'a list of types in 3.0',
    taking({ type: ['number', 'string'] }, { openapi: '3.0.3' }),
    /:18:\d+ at .*size\/type/,
    'number or string',
  ],
  [
    'a flag as exclusiveMinimum in 3.1',
    taking({ type: 'number', minimum: 3, exclusiveMinimum: true }),
    /:19:\d+ at .*exclusiveMinimum/,
    'Greater than 3',
  ],
  [
    'an undefined security scheme',
    posting({ security: [{ key: [] }] }),
    /:12:\d+ .*no `key` security scheme/,
    'Authentication: key',
  ],
  [
    'a named code sample',
    posting({ 'x-code-samples': [{ name: 'Ours', lang: 'sh', source: 'run' }] }),
    /:12:\d+ .*`name`/,
    'POST /a',
  ],
  [
    'a $ref to nothing',
    taking(ref('Gone')),
    /:17:\d+ at #\/paths\/~1a\/post.*\$ref "#\/components\/schemas\/Gone"/,
    'size',
  ],
  ['a misspelt key', posting({ sumary: 'A' }), /:11:7 .*Did you mean "summary"/, 'POST /a'],
  ['a number as a summary', posting({ summary: 404 }), /:11:\d+ .*`string`/, '404'],
  [
    'required as a flag',
    taking({ type: 'string', required: true }),
    /:18:\d+ at .*required/,
    'size',
  ],
  ['a short version', posting({}, { openapi: 3.1 }), /:1:\d+ .*"3\.1\.0"/, 'POST /a'],
])('%s is shown, with a warning', async (_slip, parts, warning, shown) => {
  const contract = await read(parts);
  expect(contract.warnings).toEqual([expect.stringMatching(warning)]);
  expect(render(contract).text()).toContain(shown);
});

test('what OpenAPI 3.2 adds gives no warning', async () => {
  const media = { description: 'Lines.', itemSchema: { properties: { any: true }, ours: 1 } };
  const cookie = { name: 'a', in: 'cookie', style: 'cookie', schema: true };
  const contract = await read({
    openapi: '3.2.0',
    tags: [
      { name: 'a', summary: 'A', kind: 'nav' },
      { name: 'b', parent: 'a' },
    ],
    paths: {
      '/a': {
        query: {
          parameters: [cookie],
          responses: { 200: { content: { 'application/jsonl': media } } },
        },
        additionalOperations: { COPY: { responses: ok } },
      },
    },
  });
  expect([...contract.warnings, ...contract.lesserWarnings]).toEqual([]);
  expect(listEntries(contract, 'operation').map((one) => one.httpMethod)).toEqual([
    'QUERY',
    'COPY',
  ]);
});

test('a callback may be a $ref', async () => {
  const callbacks = { done: { '{$request.body#/url}': { post: { responses: ok } } } };
  const contract = await read(
    posting(
      { callbacks: { done: { $ref: '#/components/callbacks/done' } } },
      { components: { callbacks } },
    ),
  );
  expect(listEntries(contract, 'event').map(({ name }) => name)).toEqual(['done']);
});

test('Swagger 2.0 is read as OpenAPI 3, and its problems keep their lines', async () => {
  const contract = await loadContract(
    save(`swagger: '2.0'
info: { title: Old, version: '1' }
host: api.example.com
basePath: /v1
schemes: [https]
paths:
  /crates:
    post:
      consumes: [application/json]
      parameters:
        - { name: woods, in: query, type: array, items: { type: string }, collectionFormat: pipes }
        - { name: crate, in: body, schema: { $ref: '#/definitions/Crate' } }
      responses: { '204': { description: Made } }
definitions:
  Crate:
    properties:
      id: { type: integer, example: 9007199254740993 }
      size: { type: integer, example: large }
`),
  );
  const [{ servers, parameters }] = listEntries(contract, 'operation');
  expect(servers).toEqual([{ url: 'https://api.example.com/v1' }]);
  expect(parameters).toMatchObject([{ name: 'woods', style: 'pipeDelimited' }]);
  expect(render(contract).text()).toContain('"id": 9007199254740993');
  expect(checkExamples(contract).warnings).toEqual([
    expect.stringMatching(
      /:18:\d+ at #\/definitions\/Crate\/properties\/size\/example: .*must be of type integer/,
    ),
  ]);
});

test('every wrong example is listed, each with its own file and line', async () => {
  save('Small:\n  summary: Small\n  value: { size: tiny }\n', 'examples.yaml');
  const schema = {
    properties: { size: { type: 'integer' }, link: { type: 'string', format: 'url' } },
  };
  const examples = { small: { $ref: './examples.yaml#/Small' }, typo: { value: { sise: 1 } } };
  const contract = await read(
    posting({
      parameters: [{ name: 'q', in: 'query', schema: { type: 'boolean' }, example: 3 }],
      requestBody: json(schema, { examples }),
      responses: { 200: { description: 'Made up.', ...json(schema) } },
    }),
  );
  expect(checkExamples(contract).warnings.toSorted()).toEqual([
    expect.stringMatching(/examples\.yaml:3:\d+ .*"small".*size must be of type integer/),
    expect.stringMatching(/slip\.yaml:25:\d+ .*must be of type boolean/),
    expect.stringMatching(/slip\.yaml:41:\d+ .*"typo".*Did you mean "size"/),
  ]);
});

test('a wrong example that no page shows is a lesser warning', async () => {
  const contract = await sending(true, { Unused: { type: 'integer', example: 'seven' } });
  expect(checkExamples(contract)).toEqual({
    warnings: [],
    lesserWarnings: [expect.stringContaining('Unused/example')],
  });
});

test.each(['yaml', 'json'])('a large integer keeps every digit, from %s', async (ending) => {
  const schema = { type: 'integer', maximum: 'MOST', example: 'SOME' };
  const written = JSON.stringify(documentOf(taking(schema)))
    .replace('"MOST"', '9223372036854775807')
    .replace('"SOME"', '-1234567890123456789');
  const contract = await loadContract(save(written, `large.${ending}`));
  expect(checkExamples(contract)).toEqual({ warnings: [], lesserWarnings: [] });
  for (const output of [render(contract).text(), stringifyYaml(contract.document)]) {
    expect(output).toContain('9223372036854775807');
    expect(output).toContain('-1234567890123456789');
  }
});

test('whatever one value of a contract is replaced with, it is still shown', async () => {
  const flows = { implicit: { authorizationUrl: 'https://example.com', scopes: { read: 'Read' } } };
  const media = {
    examples: { a: { summary: 'A', value: {} } },
    encoding: { a: { style: 'form' } },
  };
  const whole = {
    servers: [{ url: 'https://{a}.example.com', variables: { a: { default: 'b', enum: ['b'] } } }],
    tags: [{ name: 'A', externalDocs: { url: 'https://example.com' }, 'x-displayName': 'An A' }],
    'x-tagGroups': [{ name: 'All', tags: ['A'] }],
    ...posting({
      tags: ['A'],
      'x-badges': [{ name: 'Beta' }],
      'x-codeSamples': [{ lang: 'sh', source: 'run' }],
      security: [{ login: ['read'] }],
      parameters: [{ name: 'q', in: 'query', schema: { type: 'array', items: { enum: [1] } } }],
      requestBody: json(ref('A'), media),
      responses: {
        200: {
          headers: { A: { schema: {} } },
          links: { a: { operationId: 'a', parameters: { q: 1 } } },
        },
      },
      callbacks: { done: { '{$url}': { post: { responses: ok } } } },
    }),
    components: {
      securitySchemes: { login: { type: 'oauth2', flows } },
      schemas: {
        A: { oneOf: [ref('B'), {}], discriminator: { propertyName: 'a', mapping: { b: 'B' } } },
        B: {
          required: ['a'],
          properties: { a: { type: 'string', pattern: 'b', minLength: 1, xml: { name: 'a' } } },
        },
      },
    },
  };
  const pathsIn = (node) =>
    typeof node === 'object'
      ? Object.keys(node).flatMap((key) => [
          [key],
          ...pathsIn(node[key]).map((rest) => [key, ...rest]),
        ])
      : [];
  const strangers = fc.constantFrom(
    null,
    7,
    true,
    '',
    'word',
    [],
    [null],
    ['word'],
    {},
    { a: null },
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...pathsIn(whole)), strangers, async (path, stranger) => {
      const parts = JSON.parse(JSON.stringify(whole));
      path.slice(0, -1).reduce((node, key) => node[key], parts)[path.at(-1)] = stranger;
      const contract = await contractOf(parts);
      checkExamples(contract);
      expect(render(contract)('.entry').length).toBeGreaterThanOrEqual(path[0] === 'paths' ? 0 : 2);
    }),
    { seed: 13, numRuns: Number(process.env.RUNS ?? 150) },
  );
});

test.each([Infinity, -Infinity, 'Infinity'])('a limit of %p is no limit', async (maximum) => {
  const { document } = await read(taking({ type: 'number', minimum: 1, maximum }));
  const { schema } = document.paths['/a'].post.requestBody.content['application/json'];
  expect(schema.properties.size).toEqual({ type: 'number', minimum: 1 });
});

test.each([
  [
    "the values of a list's items, written on the list",
    { type: 'array', enum: ['S', 'L'], items: { type: 'string' } },
    { type: 'array', items: { type: 'string', enum: ['S', 'L'] } },
  ],
  ['a pattern written as a JavaScript literal', { pattern: '/^[A-Z]+$/' }, { pattern: '^[A-Z]+$' }],
  ['a pattern that asks for slashes', { pattern: '/a/' }, { pattern: '/a/' }],
])('%s is read as it was meant', async (_name, written, meant) => {
  const { document } = await read(taking(written));
  const { schema } = document.paths['/a'].post.requestBody.content['application/json'];
  expect(schema.properties.size).toEqual(meant);
});

test('a mapping to a file that is not there is left out, with a warning', async () => {
  const mapping = { large: 'models/sizes.yml#/large', small: ref('Small').$ref };
  const { document, warnings } = await read(
    taking(
      { oneOf: [ref('Small')], discriminator: { propertyName: 'kind', mapping } },
      { components: { schemas: { Small: { type: 'object' } } } },
    ),
  );
  const { schema } = document.paths['/a'].post.requestBody.content['application/json'];
  expect(schema.properties.size.discriminator.mapping).toEqual({ small: mapping.small });
  expect(warnings).toEqual([
    expect.stringMatching(/slip\.yaml:\d+.*"models\/sizes\.yml#\/large" is left out/),
  ]);
});
