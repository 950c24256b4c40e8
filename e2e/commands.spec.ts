import { writeFileSync } from 'node:fs';
import packageJson from '../package.json';
import { serveSite } from '../scripts/start/serveSite';
import { npmRun } from './support/builds';
import { expect, test } from './support/test';

const commands = Object.entries(packageJson.scripts).filter(
  ([name, line]) => name !== 'prepare' && line.includes('scripts/run.mjs'),
);

for (const [name] of commands) {
  test(`npm run ${name} has --help`, async () => {
    const { status, stdout } = await npmRun(name, ['--help']);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: npm run ${name}`)]);
  });
}

test('npm run providers refuses a bad file, and prints nothing but the cause', async () => {
  const file = test.info().outputPath('bad.csv');
  writeFileSync(file, 'name,identity.ssn\nAcme,maybe\n');
  const { status, stdout, stderr } = await npmRun('providers', [file]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^.*bad\.csv: row 2, column 2 \(B\).*\n$/);
});

test('npm run api:check lists every problem with its line, and --strict fails on one', async () => {
  const file = test.info().outputPath('slips.yaml');
  writeFileSync(
    file,
    `openapi: 3.0.3
info: { title: Slips, version: '1' }
paths:
  /a:
    get:
      security: [{ nobody: [] }]
      parameters: [{ name: n, in: query, schema: { type: [number, string] } }]
      responses: { '204': { description: Done. } }
`,
  );
  const { status, stdout, stderr } = await npmRun('api:check', [file]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('1 operation, 0 events, 2 warnings'),
  ]);
  expect(stderr.match(/slips\.yaml:\d+/g).sort()).toEqual(['slips.yaml:6', 'slips.yaml:7']);
  expect((await npmRun('api:check', [file, '--strict'])).status).toBe(1);
});

test('npm start reports a taken port before it builds', async () => {
  const taken = await serveSite(test.info().outputDir);
  const { status, stdout, stderr } = await npmRun('start', ['--port', new URL(taken.url).port]);
  await taken.close();
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('Try another --port.')]);
});
