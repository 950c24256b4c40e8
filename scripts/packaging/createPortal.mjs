import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { recordName, recordOf } from './record.mjs';
import { checksSamples, isPortalFile, jsonBytes, readRelease } from './release.mjs';
import { root } from './unpackable.mjs';
import { outlastInterrupts, writeFiles } from './writeFiles.mjs';

/** Fills `dir` with the sample portal or, given a contract, with a portal for that contract. */
export function createPortal(dir, contract) {
  if (existsSync(dir) && (!statSync(dir).isDirectory() || readdirSync(dir).length > 0)) {
    throw new Error(`${dir} is not an empty folder. Choose a new or empty one.`);
  }
  if (contract && !statSync(contract, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${contract} is not a file. Give --contract an OpenAPI or Swagger file.`);
  }
  const release = readRelease();
  const isWanted = ([file]) => !contract || (isPortalFile(file) && !checksSamples(file));
  const record = [recordName, { bytes: jsonBytes(recordOf(release)) }];

  outlastInterrupts();
  const created = mkdirSync(dir, { recursive: true });
  try {
    writeFiles(dir, [...[...release].filter(isWanted), record]);
    if (contract) adoptContract(contract, dir);
  } catch (error) {
    const written = created ? [created] : readdirSync(dir).map((name) => path.join(dir, name));
    for (const file of written) rmSync(file, { recursive: true, force: true });
    throw new Error(`Could not create ${dir}: ${error.message}`);
  }
}

/** Reading a contract takes the portal's packages: a checkout has them, a new portal installs them. */
function adoptContract(contract, dir) {
  const home = existsSync(path.join(root, 'node_modules', 'tsx')) ? root : dir;
  const runner = path.join(home, 'scripts', 'run.mjs');
  const { status } = spawnSync(process.execPath, [runner, 'adoptContract', contract, dir], {
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('nothing was kept. The cause is above.');
}
