import { rmSync } from 'node:fs';
import path from 'node:path';
import { copyProject } from './copyProject';

/** A fresh copy of this portal, so that cold builds leave the real one's cache alone. */
export function portalCopy(workDir: string, name: string): string {
  const dir = path.join(workDir, name);
  rmSync(dir, { recursive: true, force: true });
  copyProject(dir);
  return dir;
}
