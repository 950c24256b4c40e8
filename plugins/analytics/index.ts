import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { readSettings } from './readSettings';

/**
 * Only the client module leads to the library, so a build without a token holds none of it. The
 * settings travel as generated files, which the bundler's persistent cache checks for changes.
 */
export default function analyticsPlugin(
  _: LoadContext,
  { env }: { env: NodeJS.ProcessEnv },
): Plugin {
  const settings = readSettings(env);
  if (!settings) {
    const components = ['AnalyticsChoice', 'PageFeedback'].map((name) => `src/analytics/${name}`);
    const alias = Object.fromEntries(
      components.map((name) => [ownFile(name), ownFile('src/analytics/absent')]),
    );
    return { name: 'analytics', configureWebpack: () => ({ resolve: { alias } }) };
  }
  return {
    name: 'analytics',
    contentLoaded: ({ actions }) => actions.setGlobalData(settings),
    getClientModules: () => [ownFile('src/analytics/clientModule')],
    injectHtmlTags: () => ({
      // A host on the site's own origin would otherwise get the whole address as Referer.
      headTags: [{ tagName: 'meta', attributes: { name: 'referrer', content: 'strict-origin' } }],
    }),
  };
}
