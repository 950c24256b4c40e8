import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { writeIndexFiles } from '../../core/search/files/indexFiles';
import { npmRun } from '../support/builds';
import { expect, test } from '../support/test';
import { indexedPage } from './dialog';
import { adminKey, startTypesense } from './typesenseServer';

const alias = 'portal-publish-test';
let typesense, dir;

function publish(sections, env = {}) {
  const pages = [indexedPage('/bread', 'Bread', sections)];
  writeIndexFiles(dir, { release: 'a', siteUrl: 'https://docs.example.com/', pages });
  return npmRun('search:publish', ['--out-dir', dir], {
    env: {
      TYPESENSE_URL: typesense.url,
      TYPESENSE_COLLECTION: alias,
      TYPESENSE_ADMIN_KEY: adminKey,
      ...env,
    },
  });
}

async function liveTitles() {
  const { hits } = await typesense.admin(
    'GET',
    `/collections/${alias}/documents/search?q=loaf&query_by=content`,
  );
  return hits.map(({ document }) => document.title).sort();
}

test.beforeEach(async () => {
  dir = mkdtempSync(path.join(tmpdir(), 'search-'));
  typesense = await startTypesense();
  const { status, output } = await publish({ Old: 'A loaf.' });
  expect(status, output).toBe(0);
});
test.afterEach(async () => {
  await typesense.close(alias);
  rmSync(dir, { recursive: true });
});

const next = { Rye: 'A loaf.', Wheat: 'Another loaf.' };
const isImport = ({ url }) => url.pathname.endsWith('/import');
const on = (matches, answer) => (request, ask) =>
  matches(request) ? answer(request, ask) : ask(request);

test('fills a new collection, then moves the alias, then deletes the old one', async () => {
  typesense.requests.length = 0;
  expect((await publish(next)).output).toContain('Published 2 records');
  expect(typesense.requests.map(({ method }) => method)).toEqual([
    'GET',
    'POST',
    'POST',
    'PUT',
    'DELETE',
  ]);
  expect(await liveTitles()).toEqual(['Rye', 'Wheat']);
  expect(await typesense.collectionsOf(alias)).toHaveLength(1);
});

const spoilLastLine = (request, ask) =>
  ask({
    ...request,
    body: request.body.replace(/"item_priority":\d+}$/, '"item_priority":"high"}'),
  });
const dropLastAnswer = async (request, ask) => [200, (await ask(request))[1].split('\n')[0]];

for (const [fault, intercept, message] of [
  [
    'one line fails inside a 200',
    on(isImport, spoilLastLine),
    /refused 1 of them.*\n.*bread#part-1/,
  ],
  [
    'the answer is cut short',
    on(isImport, dropLastAnswer),
    /2 records were sent, but the answer covers 1/,
  ],
  ['the answer is not JSON', on(isImport, () => [200, '<p>\n</p>']), /not JSON/],
  ['the connection drops', on(isImport, () => undefined), /import the records.*no answer/],
  [
    'the alias cannot move',
    on(
      ({ method }) => method === 'PUT',
      () => [503, { message: 'Not Ready' }],
    ),
    /move the alias.*Not Ready/,
  ],
  [
    'the key is refused',
    (request, ask) => ask({ ...request, key: 'wrong' }),
    /refused TYPESENSE_ADMIN_KEY/,
  ],
]) {
  test(`leaves the live index alone when ${fault}`, async () => {
    typesense.intercept = intercept;
    const { status, stderr, output } = await publish(next);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
    expect(stderr).toContain('The live index is unchanged.');
    expect(output).not.toMatch(/^\s+at /m);
    expect(output).not.toContain(adminKey);
    expect(await liveTitles()).toEqual(['Old']);
    expect(await typesense.collectionsOf(alias)).toHaveLength(1);
  });
}

test('keeps the new collection when the alias moved but its answer was lost', async () => {
  typesense.intercept = on(
    ({ method }) => method === 'PUT',
    async (request, ask) => void (await ask(request)),
  );
  expect((await publish(next)).status).toBe(0);
  expect(await liveTitles()).toEqual(['Rye', 'Wheat']);
});

test('refuses an empty index, a missing build and a missing setting before any request', async () => {
  typesense.requests.length = 0;
  const env = {
    TYPESENSE_URL: typesense.url,
    TYPESENSE_COLLECTION: alias,
    TYPESENSE_ADMIN_KEY: adminKey,
  };
  const failures = [
    await publish({}),
    await npmRun('search:publish', ['--out-dir', path.join(dir, 'none')], { env }),
    await publish(next, { TYPESENSE_ADMIN_KEY: '' }),
  ];
  expect(failures).toMatchObject(
    [/no search records/, /Run npm run build first/, /TYPESENSE_ADMIN_KEY is not set/].map(
      (message) => ({
        status: 1,
        stderr: expect.stringMatching(message),
      }),
    ),
  );
  expect(typesense.requests).toEqual([]);
});
