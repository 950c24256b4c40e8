import { stringifyJson } from '../../contract/json';
import { documentOf, json, ok, ref, save } from '../../fixtures/contracts';
import { loadContract } from '../loadContract';
import { stringifyYaml } from '../yaml';

const text = { type: 'string' };
const query = (name) => ({ name, in: 'query', schema: text });
const shop = documentOf({
  tags: [{ name: 'Kites', description: 'Old.' }],
  paths: {
    '/kites': {
      get: { summary: 'Old', tags: ['Kites'], parameters: [...'abcd'].map(query), responses: ok },
    },
    '/staff': { put: { requestBody: json(ref('Rota')), responses: ok } },
  },
  components: {
    schemas: { Rota: { properties: { shift: ref('Shift') } }, Shift: text, Lone: text },
  },
});
const kites = "$.paths['/kites'].get";
const overlayOf = (actions, name) => save(stringifyYaml({ overlay: '1.0.0', actions }), name);
const load = (actions, { contract = shop, optional = false } = {}) =>
  loadContract(save(stringifyYaml(contract)), {
    overlays: [{ file: overlayOf(actions, 'overlay.yaml'), optional }],
  });

test('overlays and their actions apply in order, and count among the files', async () => {
  const files = [
    overlayOf([{ target: kites, update: { summary: 'New' } }]),
    overlayOf([{ target: "$.paths.*[?@.summary == 'New']", update: { description: 'Newer' } }]),
  ];
  const overlays = files.map((file) => ({ file, optional: false }));
  const contract = await loadContract(save(stringifyYaml(shop)), { overlays });
  expect(contract.document.paths['/kites'].get).toMatchObject({
    summary: 'New',
    description: 'Newer',
  });
  expect(contract.files).toEqual(expect.arrayContaining(files));
});

test('exactly the matched items of a list go, a key is added, and a list stays a list', async () => {
  const Bow = { type: 'object', required: ['knot'], properties: { knot: text } };
  const { document } = await load([
    {
      target: `${kites}.parameters[?@.name == 'a' || @.name == 'b' || @.name == 'd']`,
      remove: true,
    },
    { target: kites, update: { operationId: 'listKites' } },
    { target: '$.components.schemas', update: { Bow } },
  ]);
  expect(document.paths['/kites'].get).toMatchObject({
    operationId: 'listKites',
    parameters: [query('c')],
  });
  expect(document.components.schemas.Bow).toEqual(Bow);
});

test.each(["$.paths['/staff']", "$.paths['/staff'].put", "$.paths['/staff'].put.requestBody"])(
  'removing %s takes along the schemas that only it used',
  async (target) => {
    const { document } = await load([{ target, remove: true }]);
    expect(Object.keys(document.components.schemas)).toEqual(['Lone']);
    expect(stringifyJson(document)).not.toMatch(/x-removed|x-internal/);
  },
);

test('what is removed and then given anew is replaced, and hides nothing', async () => {
  const { document, hidden } = await load([
    { target: '$.components.schemas.Rota.properties.shift', remove: true },
    { target: '$.components.schemas.Rota.properties', update: { shift: { type: 'integer' } } },
    { target: '$.tags[0]', remove: true },
  ]);
  expect(document.components.schemas.Rota.properties.shift).toEqual({ type: 'integer' });
  expect(document.paths['/kites'].get.tags).toEqual(['Kites']);
  expect([...hidden]).toEqual([]);
});

test('an action that matches nothing stops with its file and line, unless it is optional', async () => {
  const renamed = { target: "$.paths['/personnel']", remove: true };
  await expect(load([{ target: kites, update: {} }, renamed])).rejects.toThrow(
    /overlay\.yaml:5:5 at #\/actions\/1: The target \$\.paths\['\/personnel'\] matches nothing/,
  );
  await expect(load([{ ...renamed, 'x-optional': true }])).resolves.toBeDefined();
  await expect(load([renamed], { optional: true })).resolves.toBeDefined();
});

test.each([
  [{ target: kites, remove: 'yes' }, 'remove must be true or false'],
  [{ target: kites, remvoe: true }, 'has no field "remvoe". Did you mean "remove"?'],
  [{ target: kites }, 'needs update, copy or remove'],
  [{ target: '$.paths./staff', remove: true, 'x-optional': true }, 'is not a JSONPath'],
  [{ target: `${kites}.summary`, update: {} }, 'Cannot apply object to string'],
])('the action %j is refused', async (action, cause) => {
  const { message } = await load([action]).catch((error) => error);
  expect(message).toMatch(/overlay\.yaml:\d+:\d+ at #\/actions\/0/);
  expect(message).toContain(cause);
});

test('a file that is no overlay is refused', async () => {
  const file = save(stringifyYaml(shop));
  await expect(
    loadContract(file, { overlays: [{ file: save('- 1'), optional: true }] }),
  ).rejects.toThrow('An overlay begins with');
});

test("an overlay mends a contract's mistakes, and its own are reported in its file", async () => {
  const contract = structuredClone(shop);
  contract.paths['/kites'].get.deprecated = 'perhaps';
  contract.paths['/staff'].put.sumary = 'Slip';
  const { warnings } = await load(
    [
      { target: kites, update: { deprecated: true, externalDocs: { uri: '/a' } } },
      { target: "$.paths['/staff']", remove: true },
    ],
    { contract },
  );
  expect(warnings.length).toBeGreaterThan(0);
  for (const warning of warnings)
    expect(warning).toMatch(/overlay\.yaml:\d+:\d+ at .*externalDocs/);
});

test('an overlay reaches into the files of a contract, and may bring files of its own', async () => {
  save('get: { sumary: Old, responses: { 200: { description: Fine. } } }', 'split/kites.yaml');
  save('New words.', 'overlays/words.md');
  const file = save(
    stringifyYaml(documentOf({ paths: { '/kites': { $ref: './kites.yaml' } } })),
    'split/api.yaml',
  );
  const overlay = overlayOf(
    [{ target: kites, update: { description: { $ref: './words.md' } } }],
    'overlays/a.yaml',
  );
  const { document, warnings } = await loadContract(file, {
    overlays: [{ file: overlay, optional: false }],
  });
  expect(document.paths['/kites'].get.description).toBe('New words.');
  expect(warnings).toEqual([expect.stringMatching(/split\/kites\.yaml:1:\d+ at #\/get\/sumary/)]);
});

test('a Swagger 2.0 contract is overlaid as it is written', async () => {
  const body = { name: 'body', in: 'body', schema: { $ref: '#/definitions/Rota' } };
  const contract = {
    swagger: '2.0',
    info: shop.info,
    paths: {
      '/kites': { get: { responses: ok } },
      '/staff': { put: { parameters: [body], responses: ok } },
    },
    definitions: { Rota: { type: 'object' } },
  };
  const { document } = await load([{ target: "$.paths['/staff']", remove: true }], { contract });
  expect(Object.keys(document.paths)).toEqual(['/kites']);
  expect(stringifyJson(document)).not.toContain('Rota');
});
