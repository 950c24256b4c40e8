import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parse } from 'yaml';
import { contractOfPage } from '../../plugins/blocks/contract/contractOfPage';
import { productNamed } from '../../core/products/products';
import { portalOf, site } from '../../core/settings/fixtures/portal';
import { checkVersionName } from './checkVersionName';
import { freezeVersion } from './freezeVersion';
import { PageSnapshot } from './PageSnapshot';

const contract = (title) => `openapi: 3.1.0
info: { title: ${title}, version: '1' }
components: { schemas: { Day: { $ref: ./shared.yaml#/Day } } }
`;
const sections = (...paths) => ({ Pages: paths.map((route) => ({ label: 'Page', path: route })) });
const navigation = {
  'the-shop': { guides: sections('/shop'), reference: sections('/reference/api') },
  'the-depot': { guides: sections('/depot', '/products/switch/plan'), reference: {} },
};

let siteDir;
const read = (file) => readFileSync(path.join(siteDir, file), 'utf8');
const write = (files) => {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(siteDir, name)), { recursive: true });
    writeFileSync(path.join(siteDir, name), text);
  }
};
const tree = () =>
  readdirSync(siteDir, { recursive: true }).map((name) => [
    name,
    statSync(path.join(siteDir, name)).isFile() && read(name),
  ]);
function portalAnd(id) {
  const portal = portalOf(siteDir, {}, { navigation });
  return [portal, productNamed(portal.products, id)];
}
const freeze = (product, version) => freezeVersion(...portalAnd(product), version);

beforeEach(() => {
  siteDir = mkdtempSync(path.join(tmpdir(), 'freeze-'));
  write({
    'openapi/shop.yaml': contract('Loaves'),
    'openapi/depot.yaml': contract('Merchants'),
    'openapi/shared.yaml':
      "Day: { type: string, description: '%brand%', examples: ['2026-03-09'] }",
    'docs/shop.mdx': 'Hello.',
    'docs/reference/api.mdx': 'Operations.',
    'docs/odd.mdx': '---\nslug: /moved/here\n---',
    'docs/_tip.mdx': '[API](./reference/api.mdx#a) <Code file="./_files/a.py" />',
    'docs/_files/a.py': 'print(1)',
    'docs/products/switch/plan.mdx': 'Switch.',
    'depot/index.mdx': 'Hello.',
    'depot/guides/start.mdx': 'Start.',
    'depot_versions.json': '["v1"]',
    'static/img/a b.png': 'pixels',
  });
});
afterEach(() => rmSync(siteDir, { recursive: true }));

test('a version holds its pages, sidebars and a bundled contract', async () => {
  await freeze('the-depot', '2.0');
  expect(JSON.parse(read('depot_versions.json'))).toEqual(['2.0', 'v1']);
  expect(read('depot_versioned_docs/version-2.0/guides/start.mdx')).toBe('Start.');
  const { guides } = JSON.parse(read('depot_versioned_sidebars/version-2.0-sidebars.json'));
  expect(guides[0].items).toEqual([
    { type: 'doc', label: 'Page', id: 'index', key: '/depot' },
    {
      type: 'link',
      label: 'Page (latest)',
      href: '/products/switch/plan',
      key: '/products/switch/plan',
    },
  ]);
  expect(parse(read('openapi/versions/depot-2.0.yaml')).components.schemas.Day).toEqual({
    type: 'string',
    description: '%brand%',
    examples: ['2026-03-09'],
  });
});

test("a frozen page's blocks read frozen contracts, the other product's too", async () => {
  write({
    'depot/index.mdx': `import Tip from '../docs/_tip.mdx';\n\n<EnumTable contract="shop" />`,
  });
  await freeze('the-depot', 'v2');
  write({
    'openapi/shop.yaml': contract('Changed'),
    'openapi/depot.yaml': contract('Changed'),
  });
  const titleRead = async (file, props) => {
    const page = { portal: portalOf(siteDir), file: path.join(siteDir, file), dependOn: () => {} };
    return (await contractOfPage(props, page)).contract.document.info.title;
  };
  const frozen = 'depot_versioned_docs/version-v2';
  expect(await titleRead(`${frozen}/index.mdx`, {})).toBe('Merchants');
  expect(await titleRead(`${frozen}/index.mdx`, { contract: 'shop' })).toBe('Loaves');
  expect(await titleRead(`${frozen}/_included/docs/_tip.mdx`, {})).toBe('Loaves');
  expect(await titleRead(`${frozen}/_included/docs/_tip.mdx`, { contract: 'depot' })).toBe(
    'Merchants',
  );
  expect(await titleRead('depot/index.mdx', { contract: 'shop' })).toBe('Changed');
});

test("shop's snapshot leaves out depot's pages, and links to them by route", () => {
  write({ 'docs/shop.mdx': '[Switch](./products/switch/plan.mdx#a) [API](/reference/api#b)' });
  const { files } = new PageSnapshot(...portalAnd('the-shop'), 'v1');
  expect([...files.keys()].filter((file) => file.includes('switch'))).toEqual([]);
  expect(files.get('versioned_docs/version-v1/shop.mdx')).toBe(
    '[Switch](/products/switch/plan#a) [API](/v1/reference/api#b)',
  );
});

test('a page that another product uses whole is linked to, and not frozen', async () => {
  write({ 'docs/versions.mdx': 'Both.', 'docs/shop.mdx': '[Versions](./versions.mdx#a)' });
  const [shop, depot] = site.products;
  const products = [shop, { ...depot, alsoUses: ['/versions', '/reference/api', '/moved/here#a'] }];
  const guides = sections('/shop', '/versions');
  const portal = portalOf(
    siteDir,
    { products },
    { navigation: { 'the-shop': { guides, reference: {} } } },
  );
  await freezeVersion(portal, portal.products[0], 'v1');
  const frozen = readdirSync(path.join(siteDir, 'versioned_docs/version-v1'));
  expect(frozen).toEqual(expect.arrayContaining(['odd.mdx', 'reference']));
  expect(frozen).not.toContain('versions.mdx');
  expect(read('versioned_docs/version-v1/shop.mdx')).toBe('[Versions](/versions#a)');
  expect(read('versioned_sidebars/version-v1-sidebars.json')).toContain('"href": "/versions"');
});

describe('what a frozen page refers to', () => {
  const frozen = (text) => {
    write({ 'depot/guides/start.mdx': text });
    const { files, contracts } = new PageSnapshot(...portalAnd('the-depot'), 'v2');
    const at = (file) => files.get(`depot_versioned_docs/version-v2/${file}`)?.toString();
    return { text: at('guides/start.mdx'), at, contracts };
  };

  test.each([
    ['[a](/depot#b) [c](/depot/guides/start)', '[a](/depot/v2#b) [c](/depot/v2/guides/start)'],
    ['[a]: /depot\r\n<Link to="/depot">', '[a]: /depot/v2\r\n<Link to="/depot/v2">'],
    ['![a](/img/a%20b.png)', '![a](../_included/static/img/a%20b.png)'],
    [
      '<Code\n  file="../../docs/_files/a.py"\n/>',
      '<Code\n  file="../_included/docs/_files/a.py"\n/>',
    ],
    ["import Tip from '@site/docs/_tip.mdx';", "import Tip from '../_included/docs/_tip.mdx';"],
    ["import { A } from '../../src/a/A';", "import { A } from '@site/src/a/A';"],
  ])('follows it into the version: %j', (text, expected) => {
    expect(frozen(text).text).toBe(expected);
  });

  test.each([
    '[a](../index.mdx#b) [c](#d) [e](/reference/api) [f](/depot/v1) [g](%links.support%)',
    "import Tabs from '@theme/Tabs';\n\n![a](https://example.com/a.png)",
    "```js\r\nimport a from './missing.json';\r\n```\r\n`[a](/depot)` {/* <Code file='x' /> */}",
    '1. Step\n\n   ````md\n   ```\n   [a](/depot)\n   ```\n   ````',
  ])('stays as it is: %j', (text) => {
    expect(frozen(text).text).toBe(text);
  });

  test('is copied with what it refers to in turn', () => {
    const { at } = frozen("import Tip from '../../docs/_tip.mdx';");
    expect(at('_included/docs/_tip.mdx')).toBe(
      '[API](/reference/api#a) <Code file="./_files/a.py" />',
    );
    expect(at('_included/docs/_files/a.py')).toBe('print(1)');
  });

  test('is bundled when it is a contract', () => {
    const { text, contracts } = frozen('<ContractReference file="../../openapi/shop.yaml" />');
    expect(text).toContain('file="../_included/openapi/shop.yaml"');
    expect([...contracts.values()]).toEqual([[{ file: 'openapi/shop.yaml', overlays: [] }]]);
  });
});

test.each([
  ...['', '..', '../v2', 'v 2', 'v2/', '-v2', 'v2.html', 'v2\n', 'x'.repeat(33)].map((name) => [
    'the-depot',
    name,
    /use up to 32/,
  ]),
  ['the-depot', 'Current', /pages that you edit/],
  ['the-depot', 'V1', /has a version "v1" already/],
  ...['guides', 'Guides', 'reference', 'index'].map((name) => [
    'the-depot',
    name,
    /site uses already/,
  ]),
  ...[
    'depot',
    'products',
    'shop',
    'moved',
    'search',
    'coverage-explorer',
    '404',
    'img',
    'assets',
  ].map((name) => ['the-shop', name, /site uses already/]),
])('%s cannot have a version named %j', (product, name, cause) => {
  expect(() => checkVersionName(...portalAnd(product), name)).toThrow(cause);
});

test.each(['v1', '2.1', '3.x', '2027-01', 'guide'])('shop can have a version named %s', (name) => {
  expect(() => checkVersionName(...portalAnd('the-shop'), name)).not.toThrow();
});

test.each([
  ['a broken contract', { 'openapi/shared.yaml': 'Other: {}' }, /depot\.yaml:3:/],
  [
    'a missing file',
    { 'depot/index.mdx': '\n<Code file="./a.js" />' },
    /index\.mdx:2: there is no file/,
  ],
  ['a leftover of the same name', { 'openapi/versions/depot-v2.yaml': 'Mine.' }, /Remove it first/],
  ['a failed write', { depot_versioned_sidebars: 'Not a folder.' }, /nothing was changed/],
])('%s leaves the project as it was', async (_case, files, cause) => {
  write(files);
  const before = tree();
  await expect(freeze('the-depot', 'v2')).rejects.toThrow(cause);
  expect(tree()).toEqual(before);
});
