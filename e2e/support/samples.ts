import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { spawn } from 'node:child_process';
import { load } from 'cheerio';
import { translationFile } from '../../core/pages/blockFiles';
import { cleanEnv, root } from './builds';
import { builtHtml } from './test';

/** Starts `npm run mock`'s script on free ports. `urls` holds each printed address by its label. */
export async function startMock(cwd = root) {
  const child = spawn(
    process.execPath,
    [path.join(root, 'scripts/run.mjs'), 'mock', '--port', '0'],
    {
      cwd,
      env: cleanEnv(),
    },
  );
  let output = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => (output += chunk).includes('API_BASE_URL') && resolve());
    child.on('close', () => reject(new Error(output)));
  });
  const lines = [...output.matchAll(/^(\w[^\n]*?) +(http:\S+)$/gm)];
  return {
    urls: Object.fromEntries(lines.map(([, label, url]) => [label, url])),
    stop: () => child.kill(),
  };
}

/** Passes requests on to the mock and keeps each status, which the samples do not print. */
export async function recordStatuses(mockUrl) {
  const statuses = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const headers = Object.entries(request.headers).filter(
      ([name]) => !/^(host|connection|upgrade|http2-settings|content-length)$/.test(name),
    );
    const answer = await fetch(mockUrl + request.url, {
      method: request.method,
      headers,
      body: body.length > 0 ? body : undefined,
    });
    statuses.push({ status: answer.status, violations: answer.headers.get('sl-violations') });
    // 200 throughout, since Python's sample raises on an error that a guide asked for.
    response.end(await answer.text());
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  return {
    statuses,
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close(),
  };
}

/** Every request sample of a page in one language, as the page shows it once that is chosen. */
export function requestSamples(dir, route, language) {
  const $ = load(builtHtml(dir, route));
  return $('[data-block]:has(pre[data-for-language])')
    .toArray()
    .flatMap((block) => {
      const file = path.join(dir, translationFile(block.attribs['data-block'], language));
      const panels = $(block).find('pre[data-for-language]');
      return JSON.parse(readFileSync(file, 'utf8')).map((html, index) => ({
        name: panels.eq(index).closest('.code').attr('data-sample'),
        code: load(html).text(),
      }));
    });
}
