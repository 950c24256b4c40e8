import type { BlogContent } from '@docusaurus/plugin-content-blog';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import type { Portal } from '../../core/settings/portal';
import { writeMoves } from './writeMoves';

/** What the client-redirects plugin leaves out: moved anchors and moved Markdown copies. */
export default function redirectsPlugin(
  { baseUrl }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  return {
    name: 'redirects',
    getClientModules: () => [ownFile('src/movedAnchors/clientModule')],
    // The portal's own unlisted pages are known from their files, and a blog's only from its plugin.
    allContentLoaded({ allContent, actions }) {
      const posts = Object.values(allContent['docusaurus-plugin-content-blog'] ?? {})
        .flatMap((content) => (content as BlogContent).blogPosts)
        .flatMap(({ metadata }) =>
          metadata.unlisted ? `/${metadata.permalink.slice(baseUrl.length)}` : [],
        );
      actions.setGlobalData({ unlistedPosts: posts });
    },
    postBuild: ({ outDir, siteConfig }) =>
      writeMoves(portal.redirects, outDir, siteConfig.url + baseUrl.slice(0, -1)),
  };
}
