import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { explorerAt } from '../../core/coverage/lists';
import { buildIndex } from '../../core/search/embedded/buildIndex';
import { searchIndex } from '../../core/search/embedded/searchIndex';
import { portalOf } from '../../core/settings/fixtures/portal';
import { readPage } from '../mcp/server/readPage';
import { Site } from '../mcp/server/Site';
import { withProviders } from '../../core/coverage/providerRecords';
import coveragePlugin from '.';

const contract = (property) => `
openapi: 3.1.0
info: { title: Shop, version: '1' }
paths:
  /me:
    get:
      operationId: getMe
      tags: [Me]
      responses:
        '200':
          description: Found.
          content:
            application/json:
              schema: { type: object, properties: { ${property}: { type: string } } }
`;
const fields = `categories:
  - id: identity
    operation: getMe
    fields:
      - ssn
      - { name: alias, property: false }
`;
const rows = Array.from({ length: 60 }, (_, n) => `Alder ${n},yes,`);

let dir;
beforeEach(() => {
  dir = mkdtempSync(path.join(tmpdir(), 'coverage-'));
  jest.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => rmSync(dir, { recursive: true }));

function pluginWith(changes = {}) {
  const files = {
    'shop.yaml': contract('ssn'),
    'docs/reference/api.mdx': '<ApiReference />',
    'data/fields.yaml': fields,
    'own.csv': ['name,identity.ssn,publicNote', ...rows, 'Zinnia Café,no,Slow'].join('\n'),
    ...changes,
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    writeFileSync(path.join(dir, file), text);
  }
  const products = [
    { id: 'shop', name: 'shop', folder: 'docs', route: '/', contract: 'shop.yaml' },
    { id: 'depot', name: 'depot', contract: 'shop.yaml' },
  ];
  const portal = portalOf(dir, { products }, { env: { PROVIDERS_FILE: 'own.csv', INIT_CWD: dir } });
  return coveragePlugin({ baseUrl: '/portal/' }, { portal });
}

test('watches the list and the fields, and links each field that has a property', async () => {
  const plugin = pluginWith();
  expect(plugin.getPathsToWatch()).toEqual(
    ['own.csv', 'data/fields.yaml'].map((file) => path.join(dir, file)),
  );
  expect((await plugin.loadContent())[0].links).toEqual([
    '/reference/api#me__get-me--response-ssn',
    '',
  ]);
});

test("a property that the contract renamed is reported by the field's line", async () => {
  await expect(pluginWith({ 'shop.yaml': contract('taxId') }).loadContent()).rejects.toThrow(
    'data/fields.yaml:5: the field identity.ssn links to "ssn", which the answer of getMe does not',
  );
});

test('an operation that is gone is warned of once, by its line', async () => {
  await pluginWith({ 'data/fields.yaml': fields.replace('getMe', 'getYou') }).loadContent();
  expect(console.warn).toHaveBeenCalledWith(expect.stringMatching(/fields.yaml:3: .*"getYou"/));
});

test('adds the two routes under the base path, and no global data', async () => {
  const actions = { createData: jest.fn(), addRoute: jest.fn(), setGlobalData: jest.fn() };
  const plugin = pluginWith();
  await plugin.contentLoaded({ content: await plugin.loadContent(), actions });
  expect(actions.addRoute.mock.calls.map(([route]) => route.path)).toEqual([
    '/portal/coverage-explorer',
    '/portal/coverage-explorer/detail',
  ]);
  expect(actions.setGlobalData).not.toHaveBeenCalled();
});

test('search finds the last provider, and the MCP server reads its address', async () => {
  const plugin = pluginWith();
  const content = await plugin.loadContent();
  const page = { path: '/coverage-explorer', title: 'Coverage', places: [], records: [] };
  const index = buildIndex([withProviders(page, [{ name: plugin.name, content }])]);
  const [hit] = searchIndex(index, 'zinnia cafe');

  plugin.postBuild({ content, outDir: dir, siteConfig: { url: 'https://docs.example.com' } });
  const site = new Site('https://docs.example.com/portal/', 'https://docs.example.com/portal/');
  site.read = async (file) => readFileSync(path.join(dir, file), 'utf8');
  expect(await readPage(site, `${hit.path}#${hit.anchor}`)).toMatch(
    /^# Zinnia Café\n.*Slow.*Not supported: `identity.ssn`\n- Unknown: `identity.alias`/s,
  );
});

test('another product has its own list, fields, routes and search records', async () => {
  const plugin = pluginWith({
    'data/depot/fields.yaml': 'noun: carrier\ncategories: [{ id: parcel, fields: [weight] }]',
    'data/depot/providers.json': '[{"name":"Swift","coverage":{"fields":{"parcel.weight":true}}}]',
  });
  const content = await plugin.loadContent();
  const actions = { createData: jest.fn((name) => name), addRoute: jest.fn() };
  await plugin.contentLoaded({ content, actions });
  expect(actions.addRoute.mock.calls.map(([one]) => [one.path, one.modules.coverage])).toEqual([
    ['/portal/coverage-explorer', 'coverage-shop.mjs'],
    ['/portal/coverage-explorer/detail', 'coverage-shop.mjs'],
    ['/portal/coverage-explorer/depot', 'coverage-depot.mjs'],
    ['/portal/coverage-explorer/depot/detail', 'coverage-depot.mjs'],
  ]);
  expect(content[1].catalog).toMatchObject({ plural: 'carriers', file: 'data/depot/fields.yaml' });
  expect(explorerAt(content, '/coverage-explorer/depot/detail').product).toBe('depot');
  expect(explorerAt(content, '/coverage-explorer/detail').product).toBe('shop');

  const page = { path: '/coverage-explorer/depot', places: [], records: [] };
  const { records } = withProviders(page, [{ name: plugin.name, content }]);
  expect(records.map(({ title }) => title)).toEqual(['Swift']);
});
