import type { BlogContent } from '@docusaurus/plugin-content-blog';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { writeFile } from '../../core/files/tree';
import { loadContracts } from '../../core/products/files/publishedContracts';
import { removedEntriesFile } from '../../core/redirects/removedEntries';
import type { Portal } from '../../core/settings/portal';
import { listRemoved, listSunsets } from './olderVersions';
import { writeMoves } from './writeMoves';

/** What the client-redirects plugin leaves out: moved anchors and copies, and older versions. */
export default function redirectsPlugin(
  { baseUrl }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  return {
    name: 'redirects',
    getClientModules: () => [ownFile('src/movedAnchors/clientModule')],
    // The portal's own unlisted pages are known from their files, and a blog's only from its plugin.
    async allContentLoaded({ allContent, actions }) {
      const posts = Object.values(allContent['docusaurus-plugin-content-blog'] ?? {})
        .flatMap((content) => (content as BlogContent).blogPosts)
        .flatMap(({ metadata }) =>
          metadata.unlisted ? `/${metadata.permalink.slice(baseUrl.length)}` : [],
        );
      const sunsets = listSunsets(await loadContracts(portal));
      actions.setGlobalData({ unlistedPosts: posts, sunsets });
    },
    async postBuild({ outDir, siteConfig }) {
      writeMoves(portal.redirects, outDir, siteConfig.url + baseUrl.slice(0, -1));
      writeFile(
        outDir,
        removedEntriesFile,
        JSON.stringify(listRemoved(await loadContracts(portal))),
      );
    },
  };
}
