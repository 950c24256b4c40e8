import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { readFields } from '../../core/coverage/files/readFields';
import { anchorOf } from '../../core/coverage/ids';
import { fieldsFile } from '../../core/coverage/list/unknownField';
import { profileMarkdown } from '../../core/coverage/toMarkdown';
import { summarise, type Coverage } from '../../core/coverage/summarise';
import { coveragePath, markdownPath } from '../../core/products/addresses';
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
    getPathsToWatch: () => [file, path.join(portal.dir, fieldsFile)],
    async loadContent(): Promise<Coverage> {
      const fields = readFields(portal.dir);
      const { catalog } = fields;
      const { providers, notes } = readProviders(file, catalog);
      notes.forEach((note) => console.warn(note));
      const links = await referenceLinks(portal, fields);
      return { catalog, providers, summary: summarise(providers, catalog), links };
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
    // A provider's Markdown lies where an operation's does, so the MCP server finds it by its anchor.
    postBuild({ content, outDir, siteConfig }) {
      const { providers, catalog } = content as Coverage;
      const page = siteConfig.url + baseUrl + coveragePath.slice(1);
      mkdirSync(path.join(outDir, coveragePath), { recursive: true });
      for (const provider of providers) {
        const anchor = anchorOf(provider);
        writeFileSync(
          path.join(outDir, markdownPath(`${coveragePath}/${anchor}`)),
          profileMarkdown(provider, `${page}#${anchor}`, catalog),
        );
      }
    },
  };
}
