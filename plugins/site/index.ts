import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { site } from '../../site.config';
import { cheapLookups } from './cheapLookups';
import {
  addressScript,
  fontTags,
  iconTag,
  lazyLayoutScript,
  reflectScript,
  restoreScript,
  settingsStyle,
  wholeHeaderTag,
} from './headTags';
import { redirectMisses } from './redirectMisses';

/** What every page needs before React runs: fonts, accents and the reader's preferences. */
export default function sitePlugin({ siteDir, baseUrl }: LoadContext): Plugin {
  return {
    name: 'site',
    getClientModules: () =>
      ['preferences', 'scrolling'].map((subject) =>
        path.join(siteDir, 'src', subject, 'clientModule.ts'),
      ),
    injectHtmlTags: () => ({
      headTags: [iconTag(site, baseUrl), ...fontTags(baseUrl), settingsStyle(site), wholeHeaderTag],
      preBodyTags: [addressScript(), restoreScript(), lazyLayoutScript()],
      postBodyTags: [reflectScript()],
    }),
    postBuild: ({ outDir, routesPaths }) => redirectMisses(outDir, baseUrl, routesPaths),
    configureWebpack: (_config, _isServer, { currentBundler }) => ({
      plugins: [
        cheapLookups as never,
        // Code is highlighted at build time, so the theme's Prism would be dead weight on every page.
        new currentBundler.instance.NormalModuleReplacementPlugin(
          /theme-classic[\\/]lib[\\/]prism-include-languages/,
          path.join(__dirname, 'noPrism.ts'),
        ),
      ],
    }),
  };
}
