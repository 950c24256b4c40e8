import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { spawn } from 'node:child_process';
import { load } from 'cheerio';
import { cleanEnv, root, run } from './builds';
import { builtHtml } from './test';

/** Starts `npm run mock`'s script on free ports. `urls` holds each printed address by its label. */
export async function startMock(cwd = root) {
  const child = spawn(process.execPath, ['scripts/run.mjs', 'mock', '--port', '0'], {
    cwd,
    env: cleanEnv(),
  });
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
    statuses.push(
      answer.headers.has('sl-violations') ? answer.headers.get('sl-violations') : answer.status,
    );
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

/** Every request sample of a page in one language, as the page shows it. */
export function requestSamples(dir, route, language) {
  const $ = load(builtHtml(dir, route));
  return $(`pre[data-for-language=${language}]`)
    .toArray()
    .map((pre) => ({ name: $(pre).closest('.code').attr('data-sample'), code: $(pre).text() }));
}

/** Each runs a list of samples in order, in one process where the language allows. */
export const runners = {
  curl: {
    needs: 'curl',
    run: (samples, env) => runFile('all.sh', ['set -e', ...samples].join('\n'), 'bash', env),
  },
  javascript: {
    needs: 'node',
    run: (samples, env) =>
      runFile('all.mjs', samples.map((code) => `{${code}}`).join('\n'), 'node', env),
  },
  python: {
    needs: 'python3',
    run: (samples, env) =>
      runFile(
        'all.py',
        samples.map((code) => `exec(${JSON.stringify(code)}, {})`).join('\n'),
        'python3',
        env,
      ),
  },
  kotlin: {
    needs: 'kotlinc',
    run: (samples, env) =>
      inTemporaryFolder(async (cwd) => {
        samples.forEach((code, n) =>
          writeFileSync(path.join(cwd, `S${n}.kt`), `package s${n}\n${code}`),
        );
        writeFileSync(
          path.join(cwd, 'All.kt'),
          `fun main() {\n${samples.map((_, n) => `s${n}.main()`).join('\n')}\n}`,
        );
        return run(
          'bash',
          ['-c', 'kotlinc *.kt -include-runtime -d all.jar && java -cp all.jar AllKt'],
          { cwd, env },
        );
      }),
  },
};

function runFile(name, content, program, env) {
  return inTemporaryFolder((cwd) => {
    writeFileSync(path.join(cwd, name), content);
    return run(program, [name], { cwd, env });
  });
}

async function inTemporaryFolder(work) {
  const dir = mkdtempSync(path.join(tmpdir(), 'samples-'));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true });
  }
}
