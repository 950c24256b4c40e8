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
import { projectRoot } from '../command/runCommand';
import { listContracts } from '../../core/products/files/frozenVersions';
import { checkVersionName } from './checkVersionName';
import { freezeVersion } from './freezeVersion';
import { PageSnapshot } from './PageSnapshot';

const contract = (title) => `openapi: 3.1.0
info: { title: ${title}, version: '1' }
components: { schemas: { Day: { $ref: ./shared.yaml#/Day } } }
`;
const sections = (...paths) => ({ Pages: paths.map((route) => ({ label: 'Page', path: route })) });
const navigation = {
  'user-link': { guides: sections('/userlink'), reference: sections('/reference/api') },
  'pay-link': { guides: sections('/paylink', '/products/switch/plan'), reference: {} },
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
const freeze = (product, version) => freezeVersion({ siteDir, product, version, navigation });

beforeEach(() => {
  siteDir = mkdtempSync(path.join(tmpdir(), 'freeze-'));
  write({
    'redocly.yaml': '# Kept.\napis:\n  paylink:\n    root: openapi/paylink.yaml\n',
    'openapi/userlink.yaml': contract('Payroll'),
    'openapi/paylink.yaml': contract('Merchants'),
    'openapi/shared.yaml':
      "Day: { type: string, description: '%brand%', examples: ['2026-03-09'] }",
    'docs/userlink.mdx': 'Hello.',
    'docs/reference/api.mdx': 'Operations.',
    'docs/odd.mdx': '---\nslug: /moved/here\n---',
    'docs/_tip.mdx': '[API](./reference/api.mdx#a) <Code file="./_files/a.py" />',
    'docs/_files/a.py': 'print(1)',
    'docs/products/switch/plan.mdx': 'Switch.',
    'paylink/index.mdx': 'Hello.',
    'paylink/guides/start.mdx': 'Start.',
    'paylink_versions.json': '["v1"]',
    'static/img/a b.png': 'pixels',
  });
});
afterEach(() => rmSync(siteDir, { recursive: true }));

test('a version holds its pages, sidebars and a bundled contract that is linted', async () => {
  await freeze('pay-link', '2.0');
  expect(JSON.parse(read('paylink_versions.json'))).toEqual(['2.0', 'v1']);
  expect(read('paylink_versioned_docs/version-2.0/guides/start.mdx')).toBe('Start.');
  const { guides } = JSON.parse(read('paylink_versioned_sidebars/version-2.0-sidebars.json'));
  expect(guides[0].items).toEqual([
    { type: 'doc', label: 'Page', id: 'index' },
    { type: 'link', label: 'Page (latest)', href: '/products/switch/plan' },
  ]);
  expect(parse(read('openapi/versions/paylink-2.0.yaml')).components.schemas.Day).toEqual({
    type: 'string',
    description: '%brand%',
    examples: ['2026-03-09'],
  });
  expect(read('redocly.yaml')).toContain('# Kept.');
  expect(parse(read('redocly.yaml')).apis['paylink@2.0'].root).toBe(
    'openapi/versions/paylink-2.0.yaml',
  );
});

test("a frozen page's blocks read frozen contracts, the other product's too", async () => {
  write({
    'paylink/index.mdx': `import Tip from '../docs/_tip.mdx';\n\n<EnumTable contract="userlink" />`,
  });
  await freeze('pay-link', 'v2');
  write({
    'openapi/userlink.yaml': contract('Changed'),
    'openapi/paylink.yaml': contract('Changed'),
  });
  const titleRead = async (file, props) => {
    const page = { siteDir, file: path.join(siteDir, file), dependOn: () => {} };
    return (await contractOfPage(props, page)).document.info.title;
  };
  const frozen = 'paylink_versioned_docs/version-v2';
  expect(await titleRead(`${frozen}/index.mdx`, {})).toBe('Merchants');
  expect(await titleRead(`${frozen}/index.mdx`, { contract: 'userlink' })).toBe('Payroll');
  expect(await titleRead(`${frozen}/_included/docs/_tip.mdx`, {})).toBe('Payroll');
  expect(await titleRead(`${frozen}/_included/docs/_tip.mdx`, { contract: 'paylink' })).toBe(
    'Merchants',
  );
  expect(await titleRead('paylink/index.mdx', { contract: 'userlink' })).toBe('Changed');
});

test("userlink's snapshot leaves out paylink's pages, and links to them by route", () => {
  write({ 'docs/userlink.mdx': '[Switch](./products/switch/plan.mdx#a) [API](/reference/api#b)' });
  const { files } = new PageSnapshot(siteDir, 'user-link', 'v1');
  expect([...files.keys()].filter((file) => file.includes('switch'))).toEqual([]);
  expect(files.get('versioned_docs/version-v1/userlink.mdx')).toBe(
    '[Switch](/products/switch/plan#a) [API](/v1/reference/api#b)',
  );
});

describe('what a frozen page refers to', () => {
  const frozen = (text) => {
    write({ 'paylink/guides/start.mdx': text });
    const { files, contracts } = new PageSnapshot(siteDir, 'pay-link', 'v2');
    const at = (file) => files.get(`paylink_versioned_docs/version-v2/${file}`)?.toString();
    return { text: at('guides/start.mdx'), at, contracts };
  };

  test.each([
    [
      '[a](/paylink#b) [c](/paylink/guides/start)',
      '[a](/paylink/v2#b) [c](/paylink/v2/guides/start)',
    ],
    ['[a]: /paylink\r\n<Link to="/paylink">', '[a]: /paylink/v2\r\n<Link to="/paylink/v2">'],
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
    '[a](../index.mdx#b) [c](#d) [e](/reference/api) [f](/paylink/v1) [g](%links.support%)',
    "import Tabs from '@theme/Tabs';\n\n![a](https://example.com/a.png)",
    "```js\r\nimport a from './missing.json';\r\n```\r\n`[a](/paylink)` {/* <Code file='x' /> */}",
    '1. Step\n\n   ````md\n   ```\n   [a](/paylink)\n   ```\n   ````',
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
    const { text, contracts } = frozen('<ContractReference file="../../openapi/userlink.yaml" />');
    expect(text).toContain('file="../_included/openapi/userlink.yaml"');
    expect([...contracts.values()]).toEqual(['openapi/userlink.yaml']);
  });
});

test.each([
  ...['', '..', '../v2', 'v 2', 'v2/', '-v2', 'v2.html', 'v2\n', 'x'.repeat(33)].map((name) => [
    'pay-link',
    name,
    /use up to 32/,
  ]),
  ['pay-link', 'Current', /pages that you edit/],
  ['pay-link', 'V1', /has a version "v1" already/],
  ...['guides', 'Guides', 'reference', 'index'].map((name) => [
    'pay-link',
    name,
    /site uses already/,
  ]),
  ...[
    'paylink',
    'products',
    'userlink',
    'moved',
    'search',
    'coverage-explorer',
    '404',
    'img',
    'assets',
  ].map((name) => ['user-link', name, /site uses already/]),
])('%s cannot have a version named %j', (product, name, cause) => {
  expect(() => checkVersionName(siteDir, product, name)).toThrow(cause);
});

test.each(['v1', '2.1', '3.x', '2027-01', 'guide'])(
  'userlink can have a version named %s',
  (name) => {
    expect(() => checkVersionName(siteDir, 'user-link', name)).not.toThrow();
  },
);

test.each([
  ['a broken contract', { 'openapi/shared.yaml': 'Other: {}' }, /paylink\.yaml:3:/],
  [
    'a missing file',
    { 'paylink/index.mdx': '\n<Code file="./a.js" />' },
    /index\.mdx:2: there is no file/,
  ],
  [
    'a leftover of the same name',
    { 'openapi/versions/paylink-v2.yaml': 'Mine.' },
    /Remove it first/,
  ],
  ['a failed write', { paylink_versioned_sidebars: 'Not a folder.' }, /nothing was changed/],
])('%s leaves the project as it was', async (_case, files, cause) => {
  write(files);
  const before = tree();
  await expect(freeze('pay-link', 'v2')).rejects.toThrow(cause);
  expect(tree()).toEqual(before);
});

test("redocly.yaml lists every one of the site's contracts", () => {
  const { apis } = parse(readFileSync(path.join(projectRoot, 'redocly.yaml'), 'utf8'));
  expect(Object.values(apis).map(({ root }) => path.join(projectRoot, root))).toEqual(
    expect.arrayContaining(listContracts(projectRoot).map(({ file }) => file)),
  );
});
