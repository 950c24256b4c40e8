import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** The files under a folder, relative to it and with forward slashes. `skip` prunes by that path. */
export function listFiles(dir: string, skip?: RegExp, below = ''): string[] {
  return readdirSync(path.join(dir, below), { withFileTypes: true })
    .flatMap((entry) => {
      const name = path.posix.join(below, entry.name);
      if (skip?.test(name)) return [];
      return entry.isDirectory() ? listFiles(dir, skip, name) : name;
    })
    .sort();
}

export function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    // `throwIfNoEntry` does not cover a path that leads through a file.
    return false;
  }
}

export function writeFile(dir: string, name: string, content: Buffer | string): void {
  const file = path.join(dir, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}

export function hashOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

/** Undefined when there is no such file. */
export function hashOfFile(file: string): string | undefined {
  return isFile(file) ? hashOf(readFileSync(file)) : undefined;
}
