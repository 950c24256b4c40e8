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
