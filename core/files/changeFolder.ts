import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../problems/InputError';

const interrupts = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const scratchPrefix = '.docusaurus-staging-';

/**
 * Changes a folder wholly or not at all. `prepare` writes the new files into an empty folder and
 * returns the paths to remove. Only renames then touch `dir`, so `scratchIn` must be on its disk.
 */
export async function changeFolder(
  dir: string,
  scratchIn: string,
  prepare: (staged: string) => Promise<string[]> | string[],
): Promise<void> {
  clearAbandoned(scratchIn);
  const scratch = mkdtempSync(path.join(scratchIn, `${scratchPrefix}${process.pid}-`));
  const discard = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  // A handler runs between tasks, so it cannot cut the renames short.
  const stop = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  process.once('exit', discard);
  interrupts.forEach((signal) => process.once(signal, stop));
  try {
    const staged = path.join(scratch, 'new');
    mkdirSync(staged);
    const removed = await prepare(staged);
    // Node hears an interrupt when it polls for events, which it surely does between two turns.
    await nextTurn();
    await nextTurn();
    swapIn(staged, dir, removed);
  } finally {
    discard();
    process.off('exit', discard);
    interrupts.forEach((signal) => process.off(signal, stop));
  }
}

/** A process that was killed outright could not remove its scratch folder. */
function clearAbandoned(dir: string): void {
  for (const name of readdirSync(dir).filter((one) => one.startsWith(scratchPrefix))) {
    try {
      // Signal 0 only asks whether the process is there.
      process.kill(parseInt(name.slice(scratchPrefix.length)), 0);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EPERM')
        rmSync(path.join(dir, name), { recursive: true, force: true });
    }
  }
}

function swapIn(staged: string, dir: string, removed: string[]): void {
  const done: [from: string, to: string][] = [];
  const rename = (from: string, to: string): void => {
    renameSync(from, to);
    done.push([from, to]);
  };
  const setAside = (file: string): void => rename(file, `${staged}-old-${done.length}`);

  function merge(from: string, to: string): void {
    if (!lstatSync(to, { throwIfNoEntry: false })) return rename(from, to);
    const isFolder = statSync(from).isDirectory();
    if (isFolder !== statSync(to).isDirectory()) throw new Error(`${to} is in the way.`);
    if (isFolder) {
      for (const name of readdirSync(from)) merge(path.join(from, name), path.join(to, name));
    } else {
      setAside(to);
      rename(from, to);
    }
  }

  try {
    removed.forEach((name) => setAside(path.join(dir, name)));
    merge(staged, dir);
  } catch (error) {
    done.reverse().forEach(([from, to]) => renameSync(to, from));
    throw new InputError(
      `Cannot write to ${dir}, so nothing was changed: ${(error as Error).message}`,
    );
  }
  removed.forEach((name) => removeEmptied(dir, path.dirname(name)));
}

function removeEmptied(dir: string, name: string): void {
  const folder = path.join(dir, name);
  const isFolder = name !== '.' && lstatSync(folder, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeEmptied(dir, path.dirname(name));
}
