import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { InputError } from '../problems/InputError';

/** Gives `work` a temporary copy of the folder `dir` as a Git revision has it, within its repository. */
export async function withRevision<Result>(
  dir: string,
  revision: string,
  work: (copy: string, repository: string) => Promise<Result>,
): Promise<Result> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'revision-'));
  // With an index of its own, it leaves the owner's as it is.
  const env = { ...process.env, GIT_INDEX_FILE: path.join(scratch, 'index') };
  function git(cwd: string, ...args: string[]): string {
    try {
      return execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
    } catch (error) {
      const { stderr, message } = error as Error & { stderr?: string };
      throw new InputError(
        `Git cannot give the revision ${revision}: ${stderr?.trim() || message}`,
      );
    }
  }
  try {
    const [top = '', below = ''] = git(dir, 'rev-parse', '--show-toplevel', '--show-prefix').split(
      '\n',
    );
    const tree = git(top, 'rev-parse', '--verify', '--end-of-options', `${revision}^{tree}`);
    const repository = path.join(scratch, 'files');
    git(top, 'read-tree', tree);
    git(top, 'checkout-index', '--all', `--prefix=${repository}/`);
    return await work(path.join(repository, below), repository);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
