import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../cli/InputError';

/** Writes every file, in order, or leaves the folder as it was. */
export function writeAll(dir: string, files: Map<string, Buffer | string>): void {
  const undo: (() => void)[] = [];
  for (const [name, content] of files) {
    const file = path.join(dir, name);
    try {
      const madeFolder = mkdirSync(path.dirname(file), { recursive: true });
      if (madeFolder) undo.push(() => rmSync(madeFolder, { recursive: true }));
      const earlier = existsSync(file) ? readFileSync(file) : undefined;
      undo.push(() => restore(file, earlier));
      writeFileSync(file, content);
    } catch (error) {
      undo.reverse().forEach((step) => step());
      throw new InputError(
        `Cannot write ${name}, so nothing was changed: ${(error as Error).message}`,
      );
    }
  }
}

function restore(file: string, earlier: Buffer | undefined): void {
  if (!earlier) rmSync(file, { force: true });
  else if (!earlier.equals(readFileSync(file))) writeFileSync(file, earlier);
}
