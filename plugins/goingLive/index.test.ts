import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { writeFile } from '../../core/files/tree';
import { portalOf } from '../../core/settings/fixtures/portal';
import goingLivePlugin from '.';

const files = {
  'site.config.ts': "export const site = {\r\n  api: 'https://sandbox-api.example.com',\r\n};",
  'data/providers.json': '[\n{ "name": "Own Pay" },\n{ "name": "Brindle HR" }\n]',
  'docs/start.mdx': 'Post to https://app.example.com.\n\nnpm install @example/transact',
  'docs/later.mdx': '---\ntitle: Later\ndraft: true\n---\n@example/transact',
  'docs/reference/api.mdx': '<ApiReference />',
  'shop.yaml': `openapi: 3.1.0
info: { title: Shop, version: '1' }
paths:
  /a:
    get: { description: Like Gigwren., responses: { '204': { description: Done. } } }
    put: { x-internal: true, description: Fernroll, responses: { '204': { description: Done. } } }
`,
};

async function warningsOf(sampleContent, written = files) {
  const dir = mkdtempSync(path.join(tmpdir(), 'live-'));
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  Object.entries(written).forEach(([name, text]) => writeFile(dir, name, text));
  const products = [
    { id: 'shop', name: 'shop', folder: 'docs', route: '/', contract: 'shop.yaml' },
  ];
  await goingLivePlugin({}, { portal: portalOf(dir, { products, sampleContent }) }).postBuild();
  rmSync(dir, { recursive: true });
  return warn.mock.calls.join('\n').match(/[\w.]+:\d+: the .*/g);
}

test('lists what is still published of the sample, and nothing hidden or of the owner', async () => {
  expect(await warningsOf(false)).toEqual([
    'site.config.ts:2: the host sandbox-api.example.com',
    'providers.json:3: the provider Brindle HR',
    'start.mdx:3: the package @example/transact',
    'shop.yaml:5: the provider Gigwren',
  ]);
});

test('says nothing while the site calls itself a sample', async () => {
  expect(await warningsOf(true)).toBeNull();
});

test("says nothing of an owner's own examples, in a portal that never was the sample", async () => {
  const own = {
    'docs/reference/api.mdx': '<ApiReference />',
    'shop.yaml': files['shop.yaml'].replace('Like Gigwren.', 'Such as www.example.com.'),
  };
  expect(await warningsOf(false, own)).toBeNull();
});
