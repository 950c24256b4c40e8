import { readFileSync } from 'node:fs';
import type { Plugin } from '@docusaurus/types';
import { productOfEntry } from '../../core/changelog/addresses';
import { builtPages, htmlFile } from '../../core/pages/files/builtPages';
import { warnOnce } from '../../core/problems/warnOnce';
import { explorerAt } from '../../core/coverage/lists';
import { currentVersion, scopeOfPath } from '../../core/products/scope';
import { extractRecords } from '../../core/search/extract/extractRecords';
import { indexBudget, writeIndexFiles } from '../../core/search/files/indexFiles';
import { unknownUses, usersOf } from '../../core/search/sharedPages';
import { releaseOf, type IndexedPage } from '../../core/search/records';
import type { Portal } from '../../core/settings/portal';
import { withProviders } from '../../core/coverage/providerRecords';

type BuiltSite = Parameters<NonNullable<Plugin['postBuild']>>[0];

/** Writes the records that both back ends use. */
export async function indexSite(build: BuiltSite, portal: Portal): Promise<void> {
  const { outDir, siteConfig, baseUrl, routesBuildMetadata } = build;
  const pages = (await builtPages(build, portal)).flatMap((page): IndexedPage | [] => {
    const { path } = page;
    const scope = scopeOfPath(portal.products, path);
    // An old version is kept from search engines, but its readers still search it.
    const isHidden =
      routesBuildMetadata[baseUrl + path.slice(1)]?.noIndex && scope.version === currentVersion;
    const entries = page.reference?.entries().filter(({ hasPage }) => hasPage);
    const content =
      path !== '/search' && !isHidden && !page.isUnlisted && extractRecords(page, entries);
    const ownPages = entries?.length ? entries.map(({ entry }) => entry.anchor) : undefined;
    const about =
      explorerAt(portal.coverageLists, path)?.product ?? productOfEntry(portal.products, path)?.id;
    const usedBy = usersOf(path, scope, portal.products);
    if (!content) return [];
    return withProviders({ path, ...scope, about, usedBy, ownPages, ...content }, build.plugins);
  });
  if (!portal.isPreview) unknownUses(pages, portal.products).forEach(warnOnce);

  const release = releaseOf(readFileSync(htmlFile(outDir, '/404'), 'utf8'));
  const siteUrl = siteConfig.url + baseUrl;
  for (const [scope, bytes] of writeIndexFiles(outDir, {
    release,
    siteUrl,
    pages,
    ...portal.search,
  })) {
    if (bytes <= indexBudget) continue;
    console.warn(
      `The search index "${scope}" is ${Math.ceil(bytes / 1000)} kB compressed, over its budget of ${indexBudget / 1000} kB. It works, but a first search is slower. See manual/search.md.`,
    );
  }
}
