import { createRequire } from 'node:module';

/**
 * Loads one of our modules with tsx. Docusaurus loads plugins with jiti, which has no JSX, is slow
 * on packages that ship as ES modules, and would keep a second copy of each module's caches.
 */
export function requireTs<Module>(file: string): Module {
  const load = createRequire(__filename);
  load('tsx/cjs');
  return load(file);
}
