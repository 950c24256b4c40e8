import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { displayPath } from '../../files/displayPath';
import { InputError } from '../../problems/InputError';

/** Where the files of a contract may lie. A link counts as the place that it leads to. */
export function readableFolders(roots: string[], named: string[]): string[] {
  const { CONTRACT_FOLDERS = '', INIT_CWD = '' } = process.env;
  const fromEnvironment = CONTRACT_FOLDERS.split(path.delimiter)
    .filter((folder) => folder !== '')
    .map((folder) => path.resolve(INIT_CWD, folder));
  const own = roots
    .filter(existsSync)
    .flatMap((file) => [path.resolve(file), realpathSync(file)])
    .map((file) => path.dirname(file))
    .flatMap((folder) => [folder, above(folder, '.git'), above(folder, 'site.config.ts')]);
  return [...own, ...named, ...fromEnvironment].flatMap((folder) =>
    folder && existsSync(folder) ? realpathSync(folder) : [],
  );
}

/** The nearest folder, from this one upwards, that has an entry. */
function above(folder: string, entry: string): string | undefined {
  if (existsSync(path.join(folder, entry))) return folder;
  return folder === path.dirname(folder) ? undefined : above(path.dirname(folder), entry);
}

/** A $ref publishes the text of a file, so a slip must not reach the rest of the machine. */
export function refuseOutside(file: string, folders: string[]): void {
  const real = realpathSync(file);
  if (/[\\/](\.env(\.[^\\/]*)?$|\.git[\\/])/.test(real))
    throw new InputError(`${displayPath(file)} may hold secrets, so it is not read.`);
  if (folders.some((folder) => real.startsWith(path.join(folder, path.sep)))) return;
  throw new InputError(
    `${displayPath(file)} lies outside the project and the contract's repository. To publish what it holds, name its folder in contractFolders in site.config.ts, or in the variable CONTRACT_FOLDERS.`,
  );
}
