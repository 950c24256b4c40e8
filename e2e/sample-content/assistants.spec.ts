import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { root, run } from '../support/builds';
import { startSimulator } from '../support/simulator';
import { expect, test } from '../support/test';

const read = (site, file) => readFileSync(path.join(site.dir, file), 'utf8');
const linkOn = (text, words) =>
  new URL(/\((http\S+)\)/.exec(text.split('\n').find((line) => line.includes(words)))[1]).pathname;

/** With OpenAI's o200k tokenizer, these files take 4.1 characters for a token. */
const sixThousandTokens = 24_000;

test('one operation is two hops from llms.txt, and under 6,000 tokens in all', ({ site }) => {
  const index = read(site, 'llms.txt');
  const entries = read(site, linkOn(index, 'userlink API reference, one file for each entry'));
  const answer = read(site, linkOn(entries, 'GET /income/{identifier}'));
  expect(answer).toMatch(/llms\.txt.*annualIncome.*curl /s);
  expect((index + entries + answer).length).toBeLessThan(sixThousandTokens);
});

test("each product's download has every operation that its workflows call", ({ site }) => {
  const calls = ['paylink-quickstart', 'switch', 'manage']
    .flatMap((name) => parse(read(site, `openapi/workflows/${name}.arazzo.yaml`)).workflows)
    .flatMap(({ steps }) => steps.map(({ operationId }) => operationId.split('.').slice(1)))
    .filter(([source]) => source !== 'simulator');
  expect(calls.map(([, id]) => id)).toContain('createAccessToken');
  for (const [, id] of calls)
    expect(read(site, 'openapi/paylink.json')).toContain(`"operationId": "${id}"`);
});

/** A typed call for each request of a workflow that has a body, with any text for a carried value. */
function callsOf(site, workflow, contract) {
  const { paths } = JSON.parse(read(site, `openapi/${contract}.json`));
  const operations = Object.entries(paths).flatMap(([route, item]) =>
    Object.entries(item).map(([method, { operationId }]) => ({ route, method, operationId })),
  );
  return parse(read(site, `openapi/workflows/${workflow}`)).workflows[0].steps.flatMap((step) => {
    const found = operations.find(({ operationId }) =>
      step.operationId.endsWith(`.${operationId}`),
    );
    if (!found || !step.requestBody) return [];
    const type = `NonNullable<${contract}['${found.route}']['${found.method}']['requestBody']>`;
    const body = JSON.stringify(step.requestBody.payload).replace(/"\$[^"]+"/g, 'carried');
    return `(${body}) satisfies ${type}['content']['application/json'];`;
  });
}

test("the typed client runs, and the guides' bodies compile against the types", async ({
  site,
}) => {
  const at = (name) => test.info().outputPath(name);
  // Away from the project's root, where the generator would read redocly.yaml.
  writeFileSync(at('package.json'), '{}');
  const succeed = async (args, env) => {
    const { status, output } = await run('npx', args, { env, cwd: at('.') });
    expect(status, output).toBe(0);
    return output;
  };
  await succeed([
    'openapi-typescript',
    path.join(site.dir, 'openapi/userlink.yaml'),
    '-o',
    at('api.d.ts'),
  ]);
  await succeed([
    'openapi-typescript',
    path.join(site.dir, 'openapi/paylink.yaml'),
    '-o',
    at('paylink.d.ts'),
  ]);
  copyFileSync(path.join(root, 'docs/guides/_typed-client/client.mts'), at('client.mts'));
  const calls = readdirSync(path.join(site.dir, 'openapi/workflows')).flatMap((workflow) =>
    ['userlink', 'paylink'].flatMap((contract) => callsOf(site, workflow, contract)),
  );
  expect(calls.length).toBeGreaterThan(20);
  writeFileSync(
    at('calls.mts'),
    `import type { paths as userlink, components } from './api.js';
    import type { paths as paylink } from './paylink.js';
    declare const carried: never;
    ({ operation: 'verify' }) satisfies components['schemas']['TaskRequest'];
    ${calls.join('\n')}`,
  );
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    types: ['node'],
  };
  writeFileSync(at('tsconfig.json'), JSON.stringify({ compilerOptions: options }));
  await succeed(['tsc', '-p', at('tsconfig.json')]);

  const simulator = await startSimulator(site.dir);
  const env = { API_BASE_URL: simulator.url, API_KEY: 'any', API_SECRET: 'any' };
  const printed = await succeed(['tsx', at('client.mts')], env).finally(simulator.stop);
  expect(printed).toMatch(/^[\da-f-]{36}\n$/);
});
