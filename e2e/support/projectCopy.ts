import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { copyProject as copyTo } from '../../bench/sites/copyProject';
import { npmRun, oneBuildAtATime } from './builds';

/** A throwaway copy of the project, for tests that change its files. Call `remove` at the end. */
export function copyProject() {
  const dir = realpathSync(mkdtempSync(path.join(tmpdir(), 'portal-')));
  copyTo(dir);
  return projectAt(dir);
}

export function projectAt(dir) {
  const read = (file) => readFileSync(path.join(dir, file), 'utf8');
  const write = (file, text) => {
    mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    writeFileSync(path.join(dir, file), text);
  };
  return {
    dir,
    read,
    write,
    edit: (file, change) => write(file, change(read(file))),
    run: (script, args = [], env = {}) => npmRun(script, args, { cwd: dir, env }),
    build: (env = {}) => oneBuildAtATime(() => npmRun('build', [], { cwd: dir, env })),
    remove: () => rmSync(dir, { recursive: true, force: true }),
  };
}
