import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** npm leaves these files out of a package, so they travel in it under other names. */
export const unpackable = ['package-lock.json', '.npmrc', '.gitignore'].map((name) => ({
  name,
  stash: path.join(root, '.packed', `${name.replace(/^\./, '')}.txt`),
}));
