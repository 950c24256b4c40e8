import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { indexFolder } from '../../core/search/records';
import type { Portal } from '../../core/settings/portal';
import { indexSite } from './indexSite';

export { searchConfig } from './searchConfig';

export default function searchPlugin(
  { siteDir, baseUrl }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  // The dev server renders no HTML to read records from, so it serves those of the last build.
  const lastBuild = {
    directory: path.join(siteDir, 'build', indexFolder),
    publicPath: baseUrl + indexFolder,
    watch: false,
  };
  return {
    name: 'search',
    configureWebpack: () => ({ devServer: { static: [lastBuild] } }) as object,
    postBuild: (build) => indexSite(build, portal),
  };
}
