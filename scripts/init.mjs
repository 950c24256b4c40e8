#!/usr/bin/env node
// Plain JavaScript with no dependencies, so that npx has nothing to install before it runs.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { root, unpackable } from './unpackable.mjs';

const usage = `Usage: npx provider-docs init DIR

Creates a docs portal in DIR, which must be new or empty.`;

/** What only serves to create portals, and whatever a checkout has generated. */
const leftOut =
  /^(node_modules|build|build-preview|\.git|\.e2e|\.docusaurus.*|\.packed|\.npmignore|\.env|.*\.tgz|scripts\/(init|unpackable|stashUnpackable)\.mjs|e2e\/packaging\.spec\.ts)$/;

function editJson(file, change) {
  const json = JSON.parse(readFileSync(file, 'utf8'));
  change(json);
  writeFileSync(file, `${JSON.stringify(json, null, 2)}\n`);
}

function fill(dir, names) {
  const filter = (source) => !leftOut.test(path.relative(root, source).replaceAll(path.sep, '/'));
  for (const name of names)
    cpSync(path.join(root, name), path.join(dir, name), { recursive: true, filter });
  for (const { name, stash } of unpackable) {
    if (!existsSync(path.join(dir, name))) cpSync(stash, path.join(dir, name));
  }
  editJson(path.join(dir, 'package.json'), (manifest) => {
    delete manifest.bin;
    delete manifest.scripts.prepare;
    manifest.private = true;
  });
  editJson(path.join(dir, 'package-lock.json'), (lockfile) => delete lockfile.packages[''].bin);
}

function init(dir) {
  if (existsSync(dir) && (!statSync(dir).isDirectory() || readdirSync(dir).length > 0)) {
    throw new Error(`${dir} is not an empty folder. Choose a new or empty one.`);
  }
  const names = readdirSync(root);
  const created = mkdirSync(dir, { recursive: true });
  try {
    fill(dir, names);
  } catch (error) {
    const written = created ? [created] : readdirSync(dir).map((name) => path.join(dir, name));
    for (const file of written) rmSync(file, { recursive: true, force: true });
    throw new Error(`Could not create ${dir}: ${error.message}`);
  }
}

const args = process.argv.slice(2);
if (args.includes('--help') || args.includes('-h')) {
  console.log(usage);
} else {
  try {
    const [action, dir] = args;
    if (action !== 'init' || args.length !== 2 || dir.startsWith('-')) throw new Error(usage);
    init(path.resolve(dir));
    console.log(`Created a portal in ${dir}. Run "npm start" there, then edit site.config.ts.`);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
