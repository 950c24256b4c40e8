import path from 'node:path';

/** A path as messages show it: relative when the file is in the working folder. */
export function displayPath(file: string): string {
  const relative = path.relative(process.env.INIT_CWD ?? process.cwd(), file);
  return relative.startsWith('..') ? file : relative;
}
