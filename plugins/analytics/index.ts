import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { switchedAlias } from '../../core/files/switchedAlias';
import { readSettings } from './readSettings';

/**
 * Only the client module leads to the library, so a build without a token holds none of it. The
 * settings travel as generated files, which the bundler's persistent cache checks for changes.
 */
export default function analyticsPlugin(
  { generatedFilesDir }: LoadContext,
  { env }: { env: NodeJS.ProcessEnv },
): Plugin {
  const settings = readSettings(env);
  const aliasOf = (name: string): object =>
    switchedAlias(generatedFilesDir, name, settings ? name : 'src/analytics/absent');
  const withComponents: Plugin = {
    name: 'analytics',
    configureWebpack: () => ({
      resolve: {
        alias: {
          ...aliasOf('src/analytics/AnalyticsChoice'),
          ...aliasOf('src/analytics/PageFeedback'),
        },
      },
    }),
  };
  if (!settings) return withComponents;
  return {
    ...withComponents,
    contentLoaded: ({ actions }) => actions.setGlobalData(settings),
    getClientModules: () => [ownFile('src/analytics/clientModule')],
    injectHtmlTags: () => ({
      // A host on the site's own origin would otherwise get the whole address as Referer.
      headTags: [{ tagName: 'meta', attributes: { name: 'referrer', content: 'strict-origin' } }],
    }),
  };
}
