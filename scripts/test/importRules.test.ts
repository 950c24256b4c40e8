import { spawnSync } from 'node:child_process';
import { projectRoot } from '../command/runCommand';

test("ESLint keeps the owner's settings and Node out of core/", () => {
  const { stdout } = spawnSync(
    'npx',
    ['eslint', '--stdin', '--stdin-filename', 'core/problems/nearest.ts'],
    {
      cwd: projectRoot,
      input: "export * from '../../site.config';\nexport * from 'node:fs';\n",
      encoding: 'utf8',
    },
  );
  expect(stdout).toMatch(/core\/ imports only core.*runs in the browser too/s);
});
