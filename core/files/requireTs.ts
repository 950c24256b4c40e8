import { createRequire } from 'node:module';
import path from 'node:path';

/**
 * Loads one of our modules with tsx. Docusaurus loads its config with jiti, which has no JSX, is slow
 * on packages that ship as ES modules, and would keep a second copy of each module's caches.
 */
export function requireTs<Module>(dir: string, file: string): Module {
  const load = createRequire(__filename);
  load('tsx/cjs');
  return load(path.join(dir, file));
}
