import { writeFileSync } from 'node:fs';
import packageJson from '../package.json';
import { npmRun } from './support/builds';
import { expect, test } from './support/test';

const commands = Object.entries(packageJson.scripts).filter(([, line]) =>
  line.includes('scripts/run.mjs'),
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
