import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import type { Portal } from '../../core/settings/portal';
import { writeMoves } from './writeMoves';

/** What the client-redirects plugin leaves out: moved anchors and moved Markdown copies. */
export default function redirectsPlugin(
  { siteDir }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  return {
    name: 'redirects',
    getClientModules: () => [path.join(siteDir, 'src/movedAnchors/clientModule.ts')],
    postBuild: ({ outDir, baseUrl, siteConfig }) =>
      writeMoves(portal.redirects, outDir, siteConfig.url + baseUrl.slice(0, -1)),
  };
}
