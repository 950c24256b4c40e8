import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { stringify } from 'yaml';
import { copyProject as copyTo } from '../../bench/sites/copyProject';
import { npmRun, root } from './builds';
import { contracts } from './fixtureContracts';
import { fewProviders } from './fixtureProviders';

export const temporaryFolder = () => realpathSync(mkdtempSync(path.join(tmpdir(), 'portal-')));

/** An installed portal with none of an owner's files. Call `remove` at the end. */
export function emptyProject(dir = temporaryFolder()) {
  copyTo(dir, { withSample: false });
  return projectAt(dir);
}

/** A throwaway copy of the fixture portal, for tests that change its files. */
export function copyProject(dir = temporaryFolder()) {
  const project = emptyProject(dir);
  cpSync(path.join(root, 'e2e', 'fixture-portal'), dir, { recursive: true });
  for (const [file, contract] of Object.entries(contracts)) project.writeContract(file, contract);
  project.write('data/providers.json', JSON.stringify(fewProviders()));
  return project;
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
    writeContract: (file, contract) =>
      write(
        file,
        file.endsWith('.json')
          ? JSON.stringify(contract, null, 2)
          : stringify(contract, { aliasDuplicateObjects: false }),
      ),
    edit: (file, change) => write(file, change(read(file))),
    run: (script, args = [], env = {}) => npmRun(script, args, { cwd: dir, env }),
    build: (env = {}) => npmRun('build', [], { cwd: dir, env }),
    remove: () => rmSync(dir, { recursive: true, force: true }),
  };
}
