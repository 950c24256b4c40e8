import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import type { Portal } from '../../core/settings/portal';
import { writeMoves } from './writeMoves';

/** What the client-redirects plugin leaves out: moved anchors and moved Markdown copies. */
export default function redirectsPlugin(_: LoadContext, { portal }: { portal: Portal }): Plugin {
  return {
    name: 'redirects',
    getClientModules: () => [ownFile('src/movedAnchors/clientModule')],
    postBuild: ({ outDir, baseUrl, siteConfig }) =>
      writeMoves(portal.redirects, outDir, siteConfig.url + baseUrl.slice(0, -1)),
  };
}
