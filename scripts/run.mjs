#!/usr/bin/env node
// The `provider-docs` command. In a checkout it first installs and compiles, so it is plain JavaScript.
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

function install() {
  console.error('Installing dependencies...');
  // npm's output goes to stderr, so that a command's own output stays machine-readable.
  const { status } = spawnSync('npm ci --include=dev', {
    cwd: root,
    shell: true,
    stdio: [0, 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

const require = createRequire(import.meta.url);
const name = process.argv[2];

if (existsSync(path.join(root, 'scripts', 'compile.mjs'))) {
  if (name !== 'prepare' && !isInstalled()) install();
  const { compile } = await import('./compile.mjs');
  await compile({ withTypes: ['prepare', 'init', 'update'].includes(name) });
}

/** What stays in this repository, and runs from its source. */
const ownCommands = { suite: './test', bench: './bench' };

if (Object.hasOwn(ownCommands, name) && existsSync(path.join(root, 'bench'))) {
  process.argv.splice(2, 1);
  require('tsx/cjs');
  require(ownCommands[name]);
} else if (name !== 'prepare') {
  require('../lib/scripts/command/main.cjs');
}
