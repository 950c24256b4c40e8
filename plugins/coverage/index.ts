import type { LoadContext, Plugin } from '@docusaurus/types';
import { summarise, type Coverage } from '../../core/coverage/summarise';
import { coveragePath } from '../../core/products/addresses';
import type { Portal } from '../../core/settings/portal';
import { readProviders } from '../../core/coverage/files/readProviders';
import { referenceLinks } from './referenceLinks';

export { remarkWithoutCoverage } from './remarkWithoutCoverage';

const pages = { [coveragePath]: 'ListPage', [`${coveragePath}/detail`]: 'DetailPage' };

/** Reads the provider list and gives it to the two coverage routes, and to no other. */
export default function coveragePlugin(
  { baseUrl }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  const file = portal.providersFile ?? '';
  return {
    name: 'coverage',
    getPathsToWatch: () => [file],
    async loadContent(): Promise<Coverage> {
      const { providers, notes } = readProviders(file);
      notes.forEach((note) => console.warn(note));
      return { providers, summary: summarise(providers), links: await referenceLinks(portal) };
    },
    async contentLoaded({ content, actions }) {
      await actions.createData('coverage.json', JSON.stringify(content));
      // Docusaurus prefetches a route's modules on every page that links to it. What a module
      // imports on demand is not prefetched, so the list loads on these routes alone.
      const coverage = await actions.createData(
        'coverage.mjs',
        "export default (await import('./coverage.json')).default;",
      );
      for (const [route, page] of Object.entries(pages)) {
        actions.addRoute({
          path: baseUrl + route.slice(1),
          exact: true,
          component: `@portal/src/coverage/${page}`,
          modules: { coverage },
        });
      }
    },
  };
}
