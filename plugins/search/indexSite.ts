import { readFileSync } from 'node:fs';
import type { Plugin } from '@docusaurus/types';
import { builtPages, htmlFile } from '../../core/pages/files/builtPages';
import { coveragePath } from '../../core/products/addresses';
import { currentVersion, isUnder, scopeOfPath } from '../../core/products/scope';
import { extractRecords } from '../../core/search/extract/extractRecords';
import { indexBudget, writeIndexFiles } from '../../core/search/files/indexFiles';
import { releaseOf, type IndexedPage } from '../../core/search/records';
import { coverageProduct, type Portal } from '../../core/settings/portal';

type BuiltSite = Parameters<NonNullable<Plugin['postBuild']>>[0];

/** Writes the records that both back ends use. */
export function indexSite(build: BuiltSite, portal: Portal): void {
  const { outDir, siteConfig, baseUrl, routesBuildMetadata } = build;
  const pages = builtPages(build).flatMap((page): IndexedPage | [] => {
    const { path } = page;
    const scope = scopeOfPath(portal.products, path);
    // An old version is kept from search engines, but its readers still search it.
    const isUnlisted =
      routesBuildMetadata[baseUrl + path.slice(1)]?.noIndex && scope.version === currentVersion;
    const content = path !== '/search' && !isUnlisted && extractRecords(page);
    const about = isUnder(path, coveragePath) ? coverageProduct(portal)?.id : undefined;
    return content ? { path, ...scope, about, ...content } : [];
  });

  const release = releaseOf(readFileSync(htmlFile(outDir, '/404'), 'utf8'));
  const siteUrl = siteConfig.url + baseUrl;
  for (const [scope, bytes] of writeIndexFiles(outDir, { release, siteUrl, pages })) {
    if (bytes <= indexBudget) continue;
    console.warn(
      `The search index "${scope}" is ${Math.ceil(bytes / 1000)} kB compressed, over its budget of ${indexBudget / 1000} kB. It works, but a first search is slower. See manual/search.md.`,
    );
  }
}
