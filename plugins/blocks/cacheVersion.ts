import path from 'node:path';
import { hashOf, hashOfFile, listFiles } from '../../core/files/tree';
import type { Page } from './block';

interface BundlerConfig {
  experiments?: { cache?: { version?: unknown } };
}

/**
 * Cached pages and blocks depend on the settings and on the code that rendered them, which the
 * bundler cannot see. So both become part of its cache's version.
 */
export function extendCacheVersion(
  config: BundlerConfig,
  site: Pick<Page, 'portal' | 'baseUrl'>,
): void {
  if (process.env.DOCUSAURUS_NO_PERSISTENT_CACHE) return;
  const cache = config.experiments?.cache;
  if (typeof cache?.version !== 'string') {
    throw new Error(
      "The bundler's cache is no longer at experiments.cache, so blocks would go stale. Update plugins/blocks/cacheVersion.ts, or set DOCUSAURUS_NO_PERSISTENT_CACHE=true.",
    );
  }
  const code = ['core', 'plugins']
    .map((folder) => path.join(__dirname, '../..', folder))
    .flatMap((dir) =>
      listFiles(dir, /\.test\.|fixtures$/).map((name) => hashOfFile(path.join(dir, name))),
    );
  cache.version += `-${hashOf(JSON.stringify([site, code]))}`;
}
