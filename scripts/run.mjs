// Installs what is missing, then runs scripts/NAME. Plain JavaScript, because on a fresh clone
// nothing that could run TypeScript is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (...parts) => JSON.parse(readFileSync(path.join(root, ...parts), 'utf8'));

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json').packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every(
    (name) =>
      existsSync(path.join(root, 'node_modules', name, 'package.json')) &&
      readJson('node_modules', name, 'package.json').version ===
        locked[`node_modules/${name}`]?.version,
  );
}

if (!isInstalled()) {
  console.error('Installing dependencies...');
  // npm's output goes to stderr, so that a command's own output stays machine-readable.
  const { status } = spawnSync('npm ci --include=dev', {
    cwd: root,
    shell: true,
    stdio: [0, 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

const [name] = process.argv.splice(2, 1);
const require = createRequire(import.meta.url);
require('tsx/cjs');
require(`./${name}`);
