// Runs as `prepare`, the one script that npm calls both for `npm pack` and for a git URL.
import { cpSync } from 'node:fs';
import path from 'node:path';
import { root, unpackable } from './unpackable.mjs';

for (const { name, stash } of unpackable) cpSync(path.join(root, name), stash);
