import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { publicPortal, type Portal } from '../../core/settings/portal';
import { fontTags, iconTag, wholeHeaderTag } from './headTags';
import { scriptsAfterPage, scriptsBeforePage } from './inlineScripts';
import { redirectMisses } from './redirectMisses';
import { settingsStyle } from './settingsStyle';
import { themeAliases } from './themeAliases';

/** What every page needs: the public settings, fonts, accents and the reader's preferences. */
export default function sitePlugin(
  { siteDir, baseUrl, siteConfig }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  return {
    name: 'site',
    contentLoaded: ({ actions }) => actions.setGlobalData(publicPortal(portal)),
    getClientModules: () =>
      ['preferences', 'scrolling', 'products'].map((subject) =>
        path.join(siteDir, 'src', subject, 'clientModule.ts'),
      ),
    injectHtmlTags: () => ({
      headTags: [
        iconTag(portal, baseUrl),
        ...fontTags(baseUrl),
        settingsStyle(portal),
        wholeHeaderTag,
      ],
      preBodyTags: scriptsBeforePage(portal, baseUrl),
      postBodyTags: scriptsAfterPage,
    }),
    postBuild: ({ outDir, routesPaths }) => redirectMisses(outDir, baseUrl, routesPaths, portal),
    configureWebpack: () => ({ resolve: { alias: themeAliases(siteDir, siteConfig) } }),
  };
}
