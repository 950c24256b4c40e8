import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from '@docusaurus/types';
import { currentVersion, scopeOfPath } from '../../core/products/scopeOfPath';
import { releaseOf, type IndexedPage } from '../../core/search/records';
import { readFrozenVersions } from '../../core/products/files/frozenVersions';
import { extractRecords } from './extractRecords';
import { indexBudget, writeIndexFiles } from './indexFiles';

type BuiltSite = Parameters<NonNullable<Plugin['postBuild']>>[0];

const notContent = ['/404.html', '/search'];

/** Reads every built page once and writes the records that both back ends use. */
export function indexSite({
  outDir,
  siteDir,
  siteConfig,
  baseUrl,
  routesPaths,
  routesBuildMetadata,
}: BuiltSite): void {
  const frozen = readFrozenVersions(siteDir);
  const pages: IndexedPage[] = [];
  let release = '';
  for (const route of routesPaths) {
    const sitePath = `/${route.slice(baseUrl.length)}`;
    const file = path.join(outDir, sitePath === '/' ? 'index.html' : `${sitePath}.html`);
    if (notContent.includes(sitePath) || !existsSync(file)) continue;
    const html = readFileSync(file, 'utf8');
    release ||= releaseOf(html);
    // An old version is kept from search engines, but its readers still search it.
    const scope = scopeOfPath(sitePath, frozen);
    const isUnlisted = routesBuildMetadata[route]?.noIndex && scope.version === currentVersion;
    const content = !isUnlisted && extractRecords(html);
    if (content) pages.push({ path: sitePath, ...scope, ...content });
  }

  const siteUrl = siteConfig.url + baseUrl;
  for (const [scope, bytes] of writeIndexFiles(outDir, { release, siteUrl, pages })) {
    if (bytes <= indexBudget) continue;
    console.warn(
      `The search index "${scope}" is ${Math.ceil(bytes / 1000)} kB compressed, over its budget of ${indexBudget / 1000} kB. It works, but a first search is slower. See manual/search.md.`,
    );
  }
}
