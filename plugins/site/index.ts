import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { publicPortal, type Portal } from '../../core/settings/portal';
import { scriptsAfterPage, scriptsBeforePage } from './inlineScripts';
import { settingsStyle } from './settingsStyle';

/** What every page needs: the public settings, accents and the reader's preferences. */
export default function sitePlugin(
  { baseUrl }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  return {
    name: 'site',
    contentLoaded: ({ actions }) => actions.setGlobalData(publicPortal(portal)),
    getClientModules: () => [ownFile('src/preferences/clientModule')],
    injectHtmlTags: () => ({
      headTags: [settingsStyle(portal)],
      preBodyTags: scriptsBeforePage(portal, baseUrl),
      postBodyTags: scriptsAfterPage,
    }),
  };
}
