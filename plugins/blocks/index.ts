import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import type { Portal } from '../../core/settings/portal';
import { blockLoader } from './blockLoader';
import { extendCacheVersion } from './cacheVersion';

export { remarkBlocks } from './remarkBlocks';

/** Renders the blocks that `remarkBlocks` finds in pages. */
export default function blocksPlugin(
  { siteDir, baseUrl, siteConfig }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  const load = blockLoader({ portal, baseUrl });
  const settings = { portal, baseUrl, url: siteConfig.url };
  return {
    name: 'blocks',
    getClientModules: () => [path.join(siteDir, 'src/blocks/clientModule.ts')],
    configureWebpack(config, isServer) {
      extendCacheVersion(config as object, settings);
      return {
        loader: { blockModule: (loader: Parameters<typeof load>[0]) => load(loader, isServer) },
      };
    },
  };
}
