import { stringify } from 'yaml';
import { contractOf, documentOf, ok, ref, save, sending } from '../fixtures/contracts';
import { listEntries } from '../contract/listEntries';
import { loadContract } from './loadContract';

const clean = documentOf({
  paths: { '/café': { get: { description: 'One.\nTwo.\n', responses: ok } } },
});
const yaml = stringify(clean);

test.each([
  ['YAML', yaml, 'a.yaml'],
  ['JSON', JSON.stringify(clean, null, '\t'), 'b.json'],
  ['a BOM', `\uFEFF${yaml}`, 'c.yml'],
  ['JSON with a BOM', `\uFEFF${JSON.stringify(clean)}`, 'd.JSON'],
  ['CRLF', yaml.replaceAll('\n', '\r\n'), 'e.YAML'],
  ['UTF-16', Buffer.from(`\uFEFF${yaml}`, 'utf16le'), 'f.yaml'],
  ['Windows-1252', Buffer.from(yaml, 'latin1'), 'g with space.txt'],
])('reads %s as the clean file', async (_how, content, name) => {
  expect((await loadContract(save(content, name))).document).toEqual({ ...clean, components: {} });
});

test('bundles the files that a contract refers to, and lists them', async () => {
  const part = save('\uFEFFThing:\r\n  type: string\r\n', 'parts/thing.yaml');
  const contract = await sending({ $ref: './parts/thing.yaml#/Thing' });
  expect(contract.document.components.schemas.Thing).toEqual({ type: 'string' });
  expect(contract.files).toContain(part);
});

test.each([
  ['bad YAML', 'openapi: 3.1.0\ninfo: [\n  a: b: c\n', /bad\.yaml:3:\d+: not valid YAML/],
  ['an empty file', '', /bad\.yaml at #\/openapi: found no "openapi"/],
  ['Swagger 1', 'swagger: "1.2"', /found "swagger: 1\.2"/],
  [
    'a missing file',
    stringify(documentOf({ paths: { '/a': { $ref: './gone.yaml' } } })),
    /bad\.yaml:7:\d+ at #\/paths\/~1a: .*gone\.yaml: there is no such file/,
  ],
  [
    'a remote $ref',
    stringify(documentOf({ paths: { '/a': { $ref: 'https://example.com/a.yaml' } } })),
    /is not fetched/,
  ],
])('refuses %s with its place and cause', async (_what, content, message) => {
  await expect(loadContract(save(content, 'bad.yaml'))).rejects.toThrow(message);
});

test('refuses a $ref that only refers to itself', async () => {
  await expect(sending(ref('A'), { A: ref('B'), B: ref('A') })).rejects.toThrow(/circular/);
});

test('refuses a missing file', async () => {
  await expect(loadContract('/no/such.yaml')).rejects.toThrow('such.yaml: there is no such file');
});

describe('limits', () => {
  test('size', async () => {
    await expect(loadContract(save(Buffer.alloc(21 * 2 ** 20, ' ')))).rejects.toThrow(
      'size limit of 20 MB',
    );
  });

  test('depth', async () => {
    const deep = `{"openapi":"3.1.0","x":${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}}`;
    await expect(loadContract(save(deep))).rejects.toThrow('depth limit of 200');
  });

  test('aliases that expand without bound', async () => {
    const levels = Array.from(
      { length: 30 },
      (_, n) => `x-${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`,
    );
    await expect(
      loadContract(save(['openapi: 3.1.0', 'x-0: &a0 [1]', ...levels].join('\n'))),
    ).rejects.toThrow('aliases expanded');
  });
});

test('each operation gets its own anchor, whatever it lacks and whatever the order', async () => {
  const paths = ['/a', '/a/', '/a/{id}', '/a/id'];
  const anchorsFor = async (order) => {
    const contract = await contractOf({
      paths: Object.fromEntries(order.map((path) => [path, { delete: { responses: ok } }])),
    });
    return Object.fromEntries(
      listEntries(contract, 'operation').map(({ name, anchor }) => [name, anchor]),
    );
  };
  const anchors = await anchorsFor(paths);
  expect(Object.values(anchors)).toEqual([
    'operations__delete-a',
    'operations__delete-a-slash',
    'operations__delete-a-by-id',
    'operations__delete-a-id',
  ]);
  expect(await anchorsFor(paths.toReversed())).toEqual(anchors);
});

test("an operation inherits its path's parameters, and may replace one", async () => {
  const parameter = (name, description) => ({
    name,
    in: 'query',
    description,
    schema: { type: 'string' },
  });
  const contract = await contractOf({
    paths: {
      '/a': {
        parameters: [parameter('a', 'path'), parameter('b', 'path')],
        get: { parameters: [parameter('b', 'own')], responses: ok },
      },
    },
  });
  expect(listEntries(contract, 'operation')[0].parameters.map((p) => p.description)).toEqual([
    'path',
    'own',
  ]);
});
