import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { publicPortal, type Portal } from '../../core/settings/portal';
import { fontTags, iconTag, wholeHeaderTag } from './headTags';
import { scriptsAfterPage, scriptsBeforePage } from './inlineScripts';
import { redirectMisses } from './redirectMisses';
import { settingsStyle } from './settingsStyle';

// Code is highlighted at build time, so the theme's Prism would be dead weight on every page. No
// option leaves it out. If an upgrade moves this file, resolving it fails the build.
const themePrism = require.resolve('@docusaurus/theme-classic/lib/prism-include-languages.js');

/** What every page needs: the public settings, fonts, accents and the reader's preferences. */
export default function sitePlugin(
  { siteDir, baseUrl }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  return {
    name: 'site',
    contentLoaded: ({ actions }) => actions.setGlobalData(publicPortal(portal)),
    getClientModules: () =>
      ['preferences', 'scrolling'].map((subject) =>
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
    postBuild: ({ outDir, routesPaths }) => redirectMisses(outDir, baseUrl, routesPaths),
    configureWebpack: () => ({
      resolve: { alias: { [themePrism]: false, [themePrism.replace(/\.js$/, '')]: false } },
    }),
  };
}
