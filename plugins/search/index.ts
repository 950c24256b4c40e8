import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { indexFolder } from '../../core/search/records';

export default function searchPlugin({ siteDir, baseUrl }: LoadContext): Plugin {
  // The dev server renders no HTML to read records from, so it serves those of the last build.
  const lastBuild = {
    directory: path.join(siteDir, 'build', indexFolder),
    publicPath: baseUrl + indexFolder,
    watch: false,
  };
  return {
    name: 'search',
    configureWebpack: () => ({ devServer: { static: [lastBuild] } }) as object,
    async postBuild(props) {
      (await import('./indexSite')).indexSite(props);
    },
  };
}
