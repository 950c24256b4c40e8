import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readYaml, stringifyYaml } from '../../core/openapi/files/yaml';
import { json, ok, ref } from '../../core/openapi/fixtures/contracts';
import { contractOn, productContract } from '../../core/products/files/publishedContracts';
import { freezeVersion } from '../../scripts/docsVersion/freezeVersion';
import { publishWorkflows } from '../simulator/publishWorkflows';
import { checkListings } from './checkListings';
import { block, check, leaksOf, outputsOf, references, siteOf } from './fixtures/sites';

const operation = (operationId, tag, more = {}) => ({
  get: { operationId, tags: [tag], responses: ok, ...more },
});
const shop = (more = {}, paths = {}) => ({
  openapi: '3.1.0',
  info: { title: 'Shop', version: '1' },
  paths: {
    '/kites': operation('listKites', 'Kites'),
    '/canary': operation('canaryOperation', 'Staff', more),
    ...paths,
  },
});
const api = 'docs/reference/api.mdx';
const onlyKites = { [api]: "<ApiReference\n  tags={[\n    'Kites',\n  ]}\n/>" };
const withFrontMatter = (line, text) => `---\n${line}\n---\n\n${text}`;
const downloadOf = async (portal) => (await outputsOf(portal))['/openapi/shop.json'];

describe('the pages decide', () => {
  test.each([
    ['a page', { 'docs/staff.mdx': '<ApiReference tags={["Staff"]} />' }],
    [
      'a page with a BOM and CRLF',
      { 'docs/staff.md': '\uFEFF---\r\ndraft: false\r\n---\r\n\r\n<ApiReference />\r\n' },
    ],
    [
      'a tab',
      {
        'docs/staff.mdx':
          '<Tabs>\n  <TabItem value="a">\n    <ApiReference />\n  </TabItem>\n</Tabs>',
      },
    ],
    ['a page outside the docs', { 'src/pages/all.mdx': '<ContractReference contract="shop" />' }],
    [
      'a partial',
      {
        'docs/staff.mdx': "import All from './_all.mdx';\n\n<All />",
        'docs/_all.mdx': '<ApiReference />',
      },
    ],
  ])('%s makes an operation public', async (_what, pages) => {
    const portal = siteOf({ 'openapi/shop.yaml': shop(), ...onlyKites, ...pages });
    const { contract } = await productContract(portal, portal.products[0]);
    expect(Object.keys(contract.document.paths)).toEqual(['/kites', '/canary']);
  });

  test.each([
    ['a fence', '```mdx\n<ApiReference />\n```'],
    ['a sentence', 'Write `<ApiReference />` here.'],
    ['a draft with a BOM and CRLF', '\uFEFF---\r\ndraft: true\r\n---\r\n\r\n<ApiReference />\r\n'],
  ])('%s does not', async (_what, text) => {
    const portal = siteOf({ 'openapi/shop.yaml': shop(), ...onlyKites, 'docs/staff.mdx': text });
    expect(leaksOf(await outputsOf(portal))).toEqual([]);
  });

  test('a guide cannot use an operation that no reference shows, but keeps a schema that it names', async () => {
    const contract = shop({ requestBody: json(ref('Rota')) });
    const portal = siteOf({
      'openapi/shop.yaml': { ...contract, components: { schemas: { Rota: {}, canaryLone: {} } } },
      'docs/guide.mdx': '<SchemaReference schema="Rota" />',
      ...onlyKites,
    });
    await expect(
      block(portal, 'docs/guide.mdx', 'ApiResponse', { operation: 'canaryOperation' }),
    ).rejects.toThrow('(as its reference pages show it) has no operation "canaryOperation"');
    expect(JSON.parse(await downloadOf(portal)).components.schemas).toEqual({ Rota: {} });
  });

  test('a reference that was not seen beforehand stops the build', async () => {
    const portal = siteOf({ 'openapi/shop.yaml': shop(), ...onlyKites });
    await expect(block(portal, 'docs/_unseen.mdx', 'ApiReference')).rejects.toThrow(
      'was not found',
    );
  });

  test('a reference that Docusaurus leaves out, or unlists by itself, stops the build', () => {
    const portal = siteOf({ 'openapi/shop.yaml': shop(), ...onlyKites });
    const loaded = (...docs) => ({
      'docusaurus-plugin-content-docs': { default: { loadedVersions: [{ docs }] } },
    });
    const doc = { source: `@site/${api}`, permalink: '/reference/api' };
    expect(() => checkListings(loaded(doc), portal, '/')).not.toThrow();
    expect(() => checkListings(loaded(), portal, '/')).toThrow('leaves the page out');
    expect(() => checkListings(loaded({ ...doc, unlisted: true }), portal, '/')).toThrow(
      'is unlisted',
    );
  });

  test('a block that names a file carries only the operations that it shows, after the overlays', async () => {
    const overlay = { overlay: '1.0.0', actions: [{ target: "$.paths['/canary']", remove: true }] };
    const portal = siteOf(
      {
        'openapi/shop.yaml': shop(),
        'openapi/hide.yaml': overlay,
        'openapi/other.yaml': shop(),
        'docs/other.mdx': `<ApiReference file="../openapi/other.yaml" tags={['Kites']} />`,
        [api]: '<ApiReference file="../../openapi/shop.yaml" />',
      },
      { contract: { file: 'openapi/shop.yaml', overlays: ['openapi/hide.yaml'] } },
    );
    const outputs = await outputsOf(portal);
    expect(leaksOf(outputs)).toEqual([]);
    expect(outputs['/openapi/shop.json']).toContain('listKites');
  });
});

test('the download keeps the extensions that the owner names, and the simulator those that handlers read', async () => {
  const extensions = {
    'x-rate': 5,
    'x-cost': 7,
    'x-gateway': 'canaryHost',
    'x-sunset': '2030-01-01',
  };
  const portal = siteOf(
    {
      'openapi/shop.yaml': {
        ...shop(),
        paths: { '/kites': operation('listKites', 'Kites', extensions) },
      },
      'simulation/index.ts': "const cost = schema['x-cost'];",
      ...references,
    },
    {},
    { publishedExtensions: ['x-rate'] },
  );
  const keysOf = ({ paths }) => Object.keys(paths['/kites'].get).filter((key) => /^x-/.test(key));
  const { contract } = await productContract(portal, portal.products[0]);
  expect(keysOf(contract.document)).toEqual(['x-rate', 'x-cost', 'x-sunset']);
  expect(keysOf(JSON.parse(await downloadOf(portal)))).toEqual(['x-rate', 'x-sunset']);
});

test('a schema that nothing refers to is in the download only if it has a page', async () => {
  const fields = { properties: { size: { type: 'integer' } } };
  const schemas = {
    Payload: fields,
    Codes: { enum: ['a'] },
    Draft: { ...fields, 'x-object': false },
  };
  const portal = siteOf({
    'openapi/shop.yaml': { ...shop(), components: { schemas } },
    ...references,
  });
  expect(Object.keys(JSON.parse(await downloadOf(portal)).components.schemas)).toEqual(['Payload']);
});

describe('unlisted pages', () => {
  test('an unlisted reference shows its operations, and nothing else lists or links them', async () => {
    const guide = '<ApiRequest operation="listKites" />';
    const portal = siteOf({
      'openapi/shop.yaml': shop(),
      [api]: withFrontMatter('unlisted: true', '<ApiReference />'),
      'docs/guide.mdx': guide,
    });
    const outputs = await outputsOf(portal);
    expect(leaksOf(outputs)).toEqual([]);
    expect(outputs['llms.txt']).not.toContain('/openapi/');
    expect(Object.values(outputs).join()).not.toContain('/reference/api');
    expect((await block(portal, api, 'ApiReference')).html).toContain('/canary');
    const published = await productContract(portal, portal.products[0]);
    expect(contractOn(published, '/reference/api').isUnlisted).toBe(true);
    expect(portal.unlisted).toEqual(['/reference/api', '/reference/api/*']);
  });

  test('drafts and unlisted pages leave the navigation, and the pages under them move up', () => {
    const page = (name, pages) => ({ label: name, path: `/${name}`, ...(pages && { pages }) });
    const guides = { Start: [page('later', [page('open')])], Partners: [page('partners/bigbank')] };
    const files = {
      'docs/later.mdx': withFrontMatter('draft: true', ''),
      'docs/open.mdx': '',
      'docs/02-partners/x.mdx': withFrontMatter('unlisted: true\nid: bigbank', ''),
    };
    const portal = siteOf(files, {}, {}, { shop: { guides, reference: {} } });
    expect(portal.navigation.shop.guides).toEqual({ Start: [page('open')] });
    expect(portal.unlisted).toEqual(['/partners/bigbank']);
  });
});

describe('workflows', () => {
  const flow = (workflowId, ...operations) => ({
    workflowId,
    steps: operations.map((operationId) => ({ stepId: operationId, operationId })),
  });
  const arazzo = (workflows, more = {}) => ({
    arazzo: '1.0.1',
    info: { title: 'Flows', version: '1' },
    sourceDescriptions: [{ name: 'shop', url: '../shop.yaml' }],
    workflows,
    ...more,
  });
  const step = (name, id) => `<WorkflowStep workflow="${name}" step="${id}" />`;
  const siteWith = (files) =>
    siteOf({ 'openapi/shop.yaml': shop({ 'x-internal': true }), ...references, ...files });

  test('only what a listed page shows is published', async () => {
    const secret = flow('canaryFlow', 'canaryOperation');
    const components = { parameters: { key: { name: 'key', in: 'header', value: 'canaryKey' } } };
    const portal = siteWith({
      'openapi/workflows/unused.arazzo.yaml': arazzo([secret]),
      'openapi/workflows/later.arazzo.yaml': arazzo([secret]),
      'openapi/workflows/fly.arazzo.yaml': arazzo([flow('fly', 'listKites'), secret], {
        components,
        'x-owner': 'canaryTeam',
      }),
      'docs/later.mdx': withFrontMatter('draft: true', step('later', 'canaryOperation')),
      'docs/fly.mdx': step('fly', 'listKites'),
    });
    const published = Object.fromEntries(await publishWorkflows(portal));
    expect(Object.keys(published)).toEqual(['/openapi/workflows/fly.arazzo.yaml']);
    expect(leaksOf(published)).toEqual([]);
  });

  test('a shown workflow that calls a hidden operation stops the build', async () => {
    const portal = siteWith({
      'openapi/workflows/fly.arazzo.yaml': arazzo([flow('fly', 'listKites', 'canaryOperation')]),
      'docs/fly.mdx': step('fly', 'listKites'),
    });
    await expect(publishWorkflows(portal)).rejects.toThrow(
      /fly\.arazzo\.yaml:\d+: .* no reference shows canaryOperation/,
    );
  });
});

describe('a frozen version that has what is hidden now', () => {
  const withField = (mark = {}) => ({
    '/tails': operation('getTail', 'Kites', {
      responses: {
        200: { description: '', ...json({ properties: { canaryField: { ...mark } } }) },
      },
    }),
  });

  async function frozenThen(current, answer) {
    const portal = siteOf({ 'openapi/shop.yaml': shop({}, withField()), ...references });
    const [product] = portal.products;
    await freezeVersion(portal, product, 'v1');
    writeFileSync(path.join(portal.dir, 'openapi/shop.yaml'), stringifyYaml(current));
    writeFileSync(path.join(portal.dir, 'docs/changes.mdx'), '<ApiDiff from="v1" />');
    const file = path.join(portal.dir, 'openapi/versions/shop-v1.yaml');
    const frozen = readYaml(readFileSync(file, 'utf8'), file, []);
    const { properties } =
      frozen.paths['/tails'].get.responses[200].content['application/json'].schema;
    for (const part of [frozen.paths['/canary'].get, properties.canaryField])
      Object.assign(part, answer);
    writeFileSync(file, stringifyYaml(frozen));
    return { ...portal, products: [{ ...product, frozen: ['v1'] }] };
  }
  const hiding = shop({ 'x-internal': true }, withField({ 'x-hidden': true }));

  test.each([[{}], [{ 'x-internal': false }]])(
    'stops the build at each place (%j)',
    async (answer) => {
      const failure = await check(await frozenThen(hiding, answer)).catch((error) => error);
      expect(failure.message.split('\n')).toEqual([
        expect.stringMatching(/shop-v1\.yaml:\d+:\d+ at #\/paths\/~1canary\/get: .*x-still-public/),
        expect.stringContaining('/properties/canaryField: '),
      ]);
    },
  );

  test('is known even if the operation has moved', async () => {
    const { '/canary': moved, ...paths } = shop({ 'x-internal': true }, withField()).paths;
    const portal = await frozenThen({ ...hiding, paths: { ...paths, '/v2/canary': moved } }, {});
    await expect(check(portal)).rejects.toThrow('~1canary/get');
  });

  test('hides it too, from the diff as well, once it is marked', async () => {
    const portal = await frozenThen(hiding, { 'x-internal': true });
    await check(portal);
    expect(leaksOf(await outputsOf(portal))).toEqual([]);
  });

  test('keeps it when the owner says so', async () => {
    const portal = await frozenThen(hiding, { 'x-still-public': true });
    await check(portal);
    const outputs = await outputsOf(portal);
    expect(outputs['/openapi/shop-v1.json']).toContain('canaryOperation');
    expect(outputs['/openapi/shop.json']).not.toContain('canary');
  });

  test('is not asked about an operation that is merely gone', async () => {
    const portal = await frozenThen({ ...hiding, paths: withField() }, {});
    await expect(check(portal)).resolves.toBeUndefined();
  });
});

describe('a second contract of a product', () => {
  const depot = { ...shop(), paths: { '/crates': operation('listCrates', 'Crates') } };
  const portalOf = () =>
    siteOf(
      {
        'openapi/shop.yaml': shop({ 'x-internal': true }),
        'openapi/depot.json': depot,
        [api]: '<ApiReference file="../../openapi/shop.yaml" />',
        'docs/reference/depot.mdx': '<ContractReference file="../../openapi/depot.json" />',
        'docs/guide.mdx': '<ApiRequest operation="listCrates" />',
      },
      { contract: ['openapi/shop.yaml', 'openapi/depot.json'] },
    );

  test('on a page of its own is in the download, the copies, the guides and the simulator', async () => {
    const outputs = await outputsOf(portalOf());
    const postman = '/openapi/shop.postman_collection.json';
    for (const name of ['/openapi/shop.json', postman, 'simulator'])
      expect(outputs[name]).toMatch(/\/kites.*\/crates/s);
    expect(outputs['/openapi/shop.json']).not.toContain('depot.json');
    expect(outputs['/reference/api/crates__list-crates.md']).toContain('/crates');
    expect(outputs[`${api} ApiReference`]).not.toContain('/crates');
    expect(outputs['docs/guide.mdx ApiRequest']).toContain('/reference/depot#crates__list-crates');
  });

  test('is frozen with the first, and each page goes on showing its own', async () => {
    const portal = portalOf();
    const [product] = portal.products;
    await freezeVersion(portal, product, 'v1');
    const outputs = await outputsOf({ ...portal, products: [{ ...product, frozen: ['v1'] }] });
    const frozen = (name) => outputs[`versioned_docs/version-v1/${name}`];
    expect(outputs['/openapi/shop-v1.json']).toMatch(/\/kites.*\/crates/s);
    expect(frozen('reference/api.mdx ApiReference')).not.toContain('/crates');
    expect(frozen('guide.mdx ApiRequest')).toContain('/v1/reference/depot#crates__list-crates');
  });
});
