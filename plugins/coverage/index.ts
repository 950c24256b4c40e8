import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { summarise, type Coverage } from '../../core/coverage/summarise';
import { userPath } from '../../scripts/command/runCommand';
import { readProviders } from '../../core/coverage/files/readProviders';

const pages = { 'coverage-explorer': 'ListPage', 'coverage-explorer/detail': 'DetailPage' };

/** Reads the provider list and gives it to the two coverage routes, and to no other. */
export default function providersPlugin({ siteDir, baseUrl }: LoadContext): Plugin<Coverage> {
  const chosen = process.env.PROVIDERS_FILE;
  const file = chosen ? userPath(chosen) : path.join(siteDir, 'data', 'providers.json');
  return {
    name: 'providers',
    getPathsToWatch: () => [file],
    loadContent() {
      const { providers, notes } = readProviders(file);
      notes.forEach((note) => console.warn(note));
      return { providers, summary: summarise(providers) };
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
          path: baseUrl + route,
          exact: true,
          component: `@site/src/coverage/${page}/index.tsx`,
          modules: { coverage },
        });
      }
    },
  };
}
