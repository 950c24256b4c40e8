#!/usr/bin/env node
// Plain JavaScript with no dependencies, so that npx has nothing to install before it runs.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { createPortal } from './packaging/createPortal.mjs';
import { updatePortal } from './packaging/updatePortal.mjs';

const usage = `Usage: npx provider-docs init DIR [--contract FILE]
       npx provider-docs update [DIR] [--overwrite]

init            Creates a docs portal in DIR, which must be new or empty.
  --contract    An OpenAPI or Swagger file. The portal then documents that API and has no
                sample content.

update          Brings the portal in DIR, or in this folder, to this release. It leaves your
                pages, contracts and settings alone, and stops if you and the release have
                changed the same file.
  --overwrite   Takes the release's copy of such a file, and keeps yours as a backup.`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        contract: { type: 'string' },
        overwrite: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    });
  } catch (error) {
    throw new Error(`${error.message}\n\n${usage}`);
  }
}

function run({ positionals: [action, dir, ...extra], values: { contract, overwrite, help } }) {
  if (help) return usage;
  if (extra.length > 0) throw new Error(usage);
  if (action === 'init' && dir && !overwrite) {
    createPortal(path.resolve(dir), contract === undefined ? undefined : path.resolve(contract));
    return `Created a portal in ${dir}. Run "npm start" there, then edit site.config.ts.`;
  }
  if (action === 'update' && !contract) return updatePortal(path.resolve(dir ?? '.'), overwrite);
  throw new Error(usage);
}

try {
  console.log(run(readArguments()));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
