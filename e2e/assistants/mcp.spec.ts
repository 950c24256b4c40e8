import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { searchOf } from '../search/dialog';
import { origin, test as base } from '../support/subPath';
import { expect, visit } from '../support/test';

const test = base.extend({
  /** Calls a tool of the site's mcp.mjs through the SDK's client, and gives the answer's text. */
  call: async ({ site }, use) => {
    const client = new Client({ name: 'test', version: '1' });
    const args = [path.join(site.dir, 'mcp.mjs'), '--site', site.url];
    await client.connect(new StdioClientTransport({ command: process.execPath, args }));
    await use(async (name, given = {}) => {
      const { content, isError } = await client.callTool({ name, arguments: given });
      return (isError ? 'Error: ' : '') + content[0].text;
    });
    await client.close();
  },
});

const addressesIn = (text) => text.match(/^http\S+/gm);

test('search ranks as the dialog does, and a hit reads as one operation', async ({
  call,
  page,
  site,
}) => {
  const hits = addressesIn(await call('search_docs', { query: 'oven steam' }));
  await visit(page, `${site.url}/`);
  await searchOf(page).find('oven steam');
  const inDialog = (await searchOf(page).hrefs()).map((href) => new URL(href, site.url).href);
  expect(hits).toEqual(inDialog.slice(0, hits.length));

  const [url] = addressesIn(await call('search_docs', { query: 'create cake' }));
  const text = await call('read_page', { url });
  expect(text).toMatch(/^# Create cake\n/);
  expect(text.match(/curl /g)).toHaveLength(1);
  expect(await call('read_page', { url: '/reference/api#cake__create-cake--body-name' })).toBe(
    text,
  );
});

test('a broad search and a long page come in parts', async ({ call }) => {
  const [first, second] = [
    await call('search_docs', { query: 'name' }),
    await call('search_docs', { query: 'name', page: 2 }),
  ];
  expect(first.length).toBeLessThan(8000);
  expect(first).toContain('ask again with page 2');
  expect(addressesIn(second)).not.toEqual(addressesIn(first));

  const start = await call('read_page', { url: '/llms-full.txt' });
  expect(start.length).toBeLessThan(20_200);
  const offset = Number(/offset (\d+)\.\]$/.exec(start)[1]);
  expect(await call('read_page', { url: '/llms-full.txt', offset })).toContain(
    `[Characters ${offset} to`,
  );
});

test('it knows products and versions', async ({ call }) => {
  expect(await call('list_products')).toContain('depot (version: v2; older: v1)');
  const search = (more) => call('search_docs', { query: 'trolley', ...more });
  expect(await search({ product: 'depot' })).toContain('Create trolley');
  expect(await search({ product: 'depot', version: 'v1' })).toMatch(/^Nothing was found/);
  expect(await search({ product: 'shop' })).toMatch(/^Nothing was found/);
  expect(await search({ product: 'depot', version: 'v9' })).toMatch(/^Error: depot has no version/);
});

test('it reads its own site and nothing beside it', async ({ call, site }) => {
  expect(await call('read_page', { url: `${origin}/portal/guides/ovens` })).toMatch(/^# Ovens/);
  for (const url of [new URL('/beside', site.url).href, `${site.url}/../beside`, '..%2Fbeside']) {
    expect(await call('read_page', { url }), url).toMatch(/^Error: Only pages of/);
  }
});
