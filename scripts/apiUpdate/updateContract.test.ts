import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listFiles, writeFile } from '../../core/files/tree';
import { diffContracts } from '../../core/openapi/diff/diffContracts';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { contractsInGit } from '../../core/products/files/contractsInGit';
import { readPortal } from '../../core/settings/files/readPortal';
import { describeUpdate } from './describeUpdate';
import { updateContract } from './updateContract';

let root;
const dir = () => path.join(root, 'portal');
const write = (files) =>
  Object.entries(files).forEach(([name, content]) =>
    writeFile(root, name, typeof content === 'string' ? content : JSON.stringify(content, null, 1)),
  );
const read = (name) => readFileSync(path.join(dir(), name), 'utf8');
const tree = () => listFiles(dir(), /^\.git$/).map((name) => [name, read(name)]);
function commit() {
  const git = (...args) => execFileSync('git', args, { cwd: root, stdio: 'pipe' });
  git('init');
  git('add', 'portal');
  git(
    '-c',
    'user.name=Owner',
    '-c',
    'user.email=owner@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Start',
  );
}

const text = { type: 'string', example: 'a' };
const answer = (schema) => ({
  200: { description: 'Done.', content: { 'application/json': { schema } } },
});
const get = (operationId, schema = {}, more) => ({
  get: { operationId, tags: ['Lamps'], responses: answer(schema), ...more },
});
const api = (title, paths) => ({ openapi: '3.1.0', info: { title, version: '1' }, paths });
const lamps = (fields, more) =>
  api('Lamps', {
    '/lamps': get('listLamps', { type: 'object', properties: fields }),
    '/vault': get('openVault'),
    ...more,
  });
const first = lamps({ name: text, bulbSize: text, watts: text }, { '/shades': get('listShades') });
const hiding = (route) => ({
  overlay: '1.0.0',
  info: { title: 'Public', version: '1' },
  actions: [{ target: `$.paths['${route}']`, remove: true }],
});

function portal() {
  const contract = [
    { file: 'openapi/lamps.yaml', overlays: ['openapi/public.yaml'] },
    'openapi/bills.json',
  ];
  const site = {
    brand: 'Acme',
    logo: 'logo.svg',
    strictContracts: true,
    products: [{ id: 'shop', name: 'Shop', route: '/', folder: 'docs', landing: '/', contract }],
  };
  return readPortal(dir(), { site, navigation: {}, redirects: {} }, {});
}

async function update(revision, replaces) {
  if (revision) write({ 'incoming/next.yaml': revision });
  const settings = portal();
  const file = path.join(root, 'incoming/next.yaml');
  const done = await updateContract(settings, settings.products[0], { file, replaces });
  return { printed: describeUpdate(done), entry: done.entry && read(done.entry), file: done.entry };
}

beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), 'update-'));
  write({
    'portal/openapi/lamps.yaml': first,
    'portal/openapi/bills.json': api('Bills', { '/bills': get('listBills') }),
    'portal/openapi/public.yaml': hiding('/vault'),
    'portal/docs/reference/api.mdx': '<ApiReference />\n',
    'portal/docs/index.mdx': `## Start {#start}

Read bulbSize, and the watts of a lamp.
Its \`watts\` are a text. See [shades](./reference/api.mdx#lamps__list-shades).

<ApiRequest
  operation="listShades"
/>

<ApiRequest operation="listLamps" />
`,
  });
});
afterEach(() => rmSync(root, { recursive: true }));

test('a revision is put in place with an entry, and what it breaks is named', async () => {
  const revision = lamps(
    { name: text, '<b>{colour}': text, cost: { ...text, 'x-internal': true } },
    { '/wicks': get('listWicks') },
  );
  const { printed, entry, file } = await update(revision);
  expect(JSON.parse(read('openapi/lamps.yaml'))).toEqual(revision);
  expect(file).toMatch(/^changelog\/\d{4}-\d\d-\d\d-shop\.mdx$/);
  expect(entry.replace(/^date: \W?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\W?\n/m, '')).toBe(`---
title: Changes to Shop
description: 3 breaking changes and 2 compatible changes.
---

## Breaking changes

- The operation \`GET /shades\` was removed.
- The field \`bulbSize\` was removed.\\
  [\`GET /lamps\`](/reference/api#lamps__list-lamps), 200 response
- The field \`watts\` was removed.\\
  [\`GET /lamps\`](/reference/api#lamps__list-lamps), 200 response

## Compatible changes

- The operation [\`GET /wicks\`](/reference/api#lamps__list-wicks) was added.
- The optional field \`<b>{colour}\` was added.\\
  [\`GET /lamps\`](/reference/api#lamps__list-lamps), 200 response
`);
  expect(printed).toMatch(
    /fit the contract:\n {2}\S*docs\/index\.mdx:6 <ApiRequest>: .*no operation "listShades".*\n\n/,
  );
  expect(printed).toMatch(
    /redirects\.ts:(\n {2}\/reference\/api#lamps__list-(lamps--.*-(bulb.?size|watts)|shades)){3}\n\n/i,
  );
  expect(printed).toContain(
    'addresses:\n  docs/index.mdx:4: /reference/api#lamps__list-shades\n\n',
  );
  expect(printed).toContain(
    'removed:\n  docs/index.mdx:3: bulbSize\n  docs/index.mdx:4: watts\n\n',
  );
  expect(printed).not.toContain('staging');

  expect((await update(first)).file).toBe(file.replace('.mdx', '-2.mdx'));
});

test('what a revision newly hides is not announced, and no change gives no entry', async () => {
  const revision = structuredClone(first);
  revision.paths['/shades'].get['x-internal'] = true;
  expect(await update(revision)).toMatchObject({
    entry: undefined,
    printed: expect.stringContaining('no entry'),
  });
  expect(read('openapi/lamps.yaml')).toContain('x-internal');
});

test('a revision goes to the contract that it is most like, with its other files', async () => {
  write({ 'incoming/parts/bill.yaml': 'type: object\n' });
  await update(`openapi: 3.1.0
info: { title: Invoices, version: '2' }
paths: ${JSON.stringify({ '/bills': get('listBills', { $ref: './parts/bill.yaml' }) })}
`);
  expect(JSON.parse(read('openapi/bills.json')).info.title).toBe('Invoices');
  expect(read('openapi/parts/bill.yaml')).toBe('type: object\n');
  expect(JSON.parse(read('openapi/lamps.yaml'))).toEqual(first);
});

const renamed = lamps(
  { name: text, bulbSize: text },
  { '/vault': undefined, '/safe': get('openVault'), '/shades': get('listShades') },
);

test.each([
  ['is not YAML', 'a: [', /next\.yaml:\d.*not valid YAML/],
  [
    "is another API's",
    api('Other', { '/x': get('x') }),
    /another API's\. Give --replaces with one of/,
  ],
  [
    'has a wrong example',
    lamps({ name: { type: 'integer', example: 'a' } }),
    /strictContracts: false/,
  ],
  ['leaves an action with no match', renamed, /public\.yaml:\d.*\/vault.* matches nothing/],
  [
    'would overwrite another file',
    lamps({ a: { $ref: './bills.json' } }),
    /where another file stands/,
  ],
])('nothing changes for a revision that %s', async (_case, revision, message) => {
  write({ 'incoming/bills.json': text });
  const before = tree();
  await expect(update(revision)).rejects.toThrow(message);
  expect(tree()).toEqual(before);
});

test.each([
  ['in Git', commit, /`watts` was removed/],
  ['without Git', () => undefined, /^$/],
])(
  'an operation that the earlier overlay hid stays out of the entry, %s',
  async (_case, prepare, listed) => {
    prepare();
    write({ 'portal/openapi/public.yaml': hiding('/safe') });
    const { entry = '' } = await update(renamed);
    expect(entry).toMatch(listed);
    expect(entry).not.toMatch(/vault|safe/i);
  },
);

test("a product's contracts are compared with those of a Git revision", async () => {
  commit();
  write({ 'portal/openapi/bills.json': api('Bills', {}) });
  const settings = portal();
  const [old] = await contractsInGit(settings, settings.products, 'HEAD');
  const changes = diffContracts(
    old,
    await loadSiteContract(settings.products[0].contracts, settings),
  );
  expect(changes.map((one) => one.text)).toEqual(['The operation `GET /bills` was removed.']);
  await expect(contractsInGit(settings, settings.products, '--help')).rejects.toThrow(
    /^Git cannot give/,
  );
});
