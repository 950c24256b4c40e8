import { rmSync } from 'node:fs';
import path from 'node:path';
import { locksDir, sitesDir } from './builds';

export default function globalSetup() {
  rmSync(locksDir, { recursive: true, force: true });
  // The fixture's project is a copy of the code, so a build that is made again needs a fresh one.
  const stale = process.env.REUSE_BUILDS ? path.join(sitesDir, 'fixture-project') : sitesDir;
  rmSync(stale, { recursive: true, force: true });
}
