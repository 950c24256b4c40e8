import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { readFields } from '../../core/coverage/files/readFields';
import { readProviders } from '../../core/coverage/files/readProviders';
import { anchorOf } from '../../core/coverage/ids';
import { fieldsFileIn } from '../../core/coverage/lists';
import { summarise, type Coverage } from '../../core/coverage/summarise';
import { profileMarkdown } from '../../core/coverage/toMarkdown';
import { writeFile } from '../../core/files/tree';
import { markdownPath } from '../../core/products/addresses';
import type { Portal } from '../../core/settings/portal';
import { referenceLinks } from './referenceLinks';

export { remarkWithoutCoverage } from './remarkWithoutCoverage';

const pages = { '': 'ListPage', '/detail': 'DetailPage' };

async function loadList(portal: Portal, list: Portal['coverageLists'][number]): Promise<Coverage> {
  const fields = readFields(portal.dir, list.folder);
  const { catalog } = fields;
  const { providers, notes } = readProviders(list.file, catalog);
  notes.forEach((note) => console.warn(note));
  const links = await referenceLinks(portal, list.product, fields);
  const summary = summarise(providers, catalog);
  return { product: list.product, path: list.path, catalog, providers, summary, links };
}

/** Reads each provider list and gives it to its two routes, and to no other. */
export default function coveragePlugin(
  { baseUrl }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  const lists = portal.coverageLists;
  return {
    name: 'coverage',
    getPathsToWatch: () =>
      lists.flatMap(({ file, folder }) => [file, path.join(portal.dir, fieldsFileIn(folder))]),
    loadContent: () => Promise.all(lists.map((list) => loadList(portal, list))),
    async contentLoaded({ content, actions }) {
      for (const list of content as Coverage[]) {
        const name = `coverage-${list.product}`;
        await actions.createData(`${name}.json`, JSON.stringify(list));
        // Docusaurus prefetches a route's modules on every page that links to it. What a module
        // imports on demand is not prefetched, so the list loads on these routes alone.
        const coverage = await actions.createData(
          `${name}.mjs`,
          `export default (await import('./${name}.json')).default;`,
        );
        for (const [ending, page] of Object.entries(pages)) {
          actions.addRoute({
            path: baseUrl + list.path.slice(1) + ending,
            exact: true,
            component: `@portal/src/coverage/${page}`,
            modules: { coverage },
          });
        }
      }
    },
    // A provider's Markdown lies where an operation's does, so the MCP server finds it by its anchor.
    postBuild({ content, outDir, siteConfig }) {
      for (const { path: page, providers, catalog } of content as Coverage[]) {
        for (const provider of providers) {
          const anchor = anchorOf(provider);
          const url = `${siteConfig.url}${baseUrl}${page.slice(1)}#${anchor}`;
          writeFile(
            outDir,
            markdownPath(`${page}/${anchor}`),
            profileMarkdown(provider, url, catalog),
          );
        }
      }
    },
  };
}
