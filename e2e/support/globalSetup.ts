import { rmSync } from 'node:fs';
import path from 'node:path';
import { locksDir, sitesDir, succeed } from './builds';

export default async function globalSetup() {
  // Any command compiles the package, which the tests' projects install.
  await succeed(process.execPath, ['scripts/run.mjs', '--help']);
  rmSync(locksDir, { recursive: true, force: true });
  // The fixture's project is a copy of the code, so a build that is made again needs a fresh one.
  const stale = process.env.REUSE_BUILDS ? path.join(sitesDir, 'fixture-project') : sitesDir;
  rmSync(stale, { recursive: true, force: true });
}
