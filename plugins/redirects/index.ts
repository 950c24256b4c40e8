import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { redirects } from '../../redirects';
import { writeMoves } from './writeMoves';

/** What the client-redirects plugin leaves out: moved anchors and moved Markdown copies. */
export default function publishingPlugin({ siteDir }: LoadContext): Plugin {
  return {
    name: 'publishing',
    getClientModules: () => [path.join(siteDir, 'src/movedAnchors/clientModule.ts')],
    postBuild: ({ outDir, baseUrl, siteConfig }) =>
      writeMoves(redirects, outDir, siteConfig.url + baseUrl.slice(0, -1)),
  };
}
