import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { portalOf } from '../../../core/settings/fixtures/portal';
import mcpPlugin from '..';
import { readPage } from './readPage';
import { Site } from './Site';

const html = { 'content-type': 'text/html; charset=utf-8' };
const answers = {
  '/moved.md': [301, { location: 'https://new.example.com/moved.md' }],
  '/closed.md': [403],
  '/busy.md': [429, { 'retry-after': '30' }],
  '/gated.md': [200, html, '<!doctype html><h1>Sign in</h1>'],
  '/guide/own-id.md': [403],
  '/guide.md': [
    200,
    {},
    '# Guide\n\n## Safe `retries`\n\nWait.\n\n```sh\n## A comment\n```\n\n### Example\n\nOne.\n\n## Q & A\n\nAsk.\n\n### Example\n\nTwo.\n',
  ],
  '/guide': [
    200,
    html,
    '<h1>Guide</h1><h2 id=safe-retries>Safe <code>retries</code></h2><h3 id=example>Example</h3><h2 class="a" id="own-id">Q &amp; A</h2><h3 id=example-1>Example</h3><tr id=row>',
  ],
};
const server = createServer((request, response) => {
  const [status, headers, body] = answers[request.url] ?? [404];
  response.writeHead(status, headers).end(body);
});
let url;
beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  url = `http://127.0.0.1:${server.address().port}/`;
});
afterAll(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
const read = (address) => readPage(new Site(url, url), address);

test.each([
  ['/moved', /answered 301\. It leads to https:\/\/new\.example\.com/],
  ['/closed', /answered 403\. The site asks for a sign-in/],
  ['/busy#a', /answered 429\..* in 30 seconds/],
  ['/gated', /a web page in place of the file/],
  ['/nowhere', /There is no page/],
])('%s fails with its true cause', async (address, cause) => {
  await expect(read(address)).rejects.toThrow(cause);
});

test.each([
  ['#safe-retries', /^## Safe `retries`.*A comment.*One\.\n\n\[One section/s],
  ['#own-id', /^## Q & A.*Two\./s],
  ['#example-1', /^### Example\n\nTwo\./],
  ['#row', /^### Example\n\nTwo\./],
  ['#unknown', /^# Guide.*Two\.\n$/s],
])('%s reads its section', async (anchor, expected) => {
  expect(await read(`/guide${anchor}`)).toMatch(expected);
});

test('it serves a client of either era of the protocol', async () => {
  const outDir = mkdtempSync(path.join(tmpdir(), 'mcp-'));
  await mcpPlugin({}, { portal: portalOf() }).postBuild({
    outDir,
    baseUrl: '',
    siteConfig: { url },
  });
  try {
    for (const mode of ['legacy', { pin: '2026-07-28' }]) {
      const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
      const args = [path.join(outDir, 'mcp.mjs')];
      await client.connect(new StdioClientTransport({ command: process.execPath, args }));
      const answer = await client.callTool({ name: 'read_page', arguments: { url: '/guide' } });
      await client.close();
      expect(answer.content[0].text).toMatch(/^# Guide/);
    }
  } finally {
    rmSync(outDir, { recursive: true });
  }
});
