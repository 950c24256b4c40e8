import { rmSync } from 'node:fs';
import { buildLock, builtSite, sitesDir } from './builds';

export default async function globalSetup() {
  rmSync(buildLock, { recursive: true, force: true });
  if (!process.env.REUSE_BUILDS) rmSync(sitesDir, { recursive: true, force: true });
  if (!process.env.REUSE_BUILDS) await builtSite('default');
}
