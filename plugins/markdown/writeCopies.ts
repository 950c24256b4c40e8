import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Props } from '@docusaurus/types';
import { stringifyYaml } from '@redocly/openapi-core';
import { contractPath, markdownPath } from '../../core/products/addresses';
import { products } from '../../core/products/products';
import { currentVersion, scopeOfPath, type PageScope } from '../../core/products/scopeOfPath';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { listContracts, readFrozenVersions } from '../../core/products/files/frozenVersions';
import { copyPage } from './copyPage';
import { llmsText, type ListedPage } from './llmsText';

type Build = Pick<Props, 'siteDir' | 'outDir' | 'baseUrl' | 'routesPaths' | 'siteConfig'>;

export async function writeCopies(build: Build): Promise<void> {
  const { siteDir, outDir, baseUrl, routesPaths, siteConfig } = build;
  const siteUrl = siteConfig.url + baseUrl.slice(0, -1);
  const frozen = readFrozenVersions(siteDir);
  const write = (address: string, content: string): void => {
    const file = path.join(outDir, address);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  };

  const routes = routesPaths
    .map((address) => `/${address.slice(baseUrl.length)}`)
    .filter((route) => route !== '/404.html');
  const pages: ListedPage[] = [];
  for (const route of new Set(routes.sort())) {
    const scope = scopeOfPath(route, frozen);
    const file = path.join(outDir, route === '/' ? 'index.html' : `${route}.html`);
    const html = readFileSync(file, 'utf8');
    const { markdown, ...about } = await copyPage(html, siteUrl + route, noticeOf(scope, siteUrl));
    write(markdownPath(route), markdown);
    pages.push({ route, ...scope, ...about });
  }

  const contracts = listContracts(siteDir);
  for (const { product, version, file } of contracts) {
    const { document } = await loadSiteContract(file);
    write(contractPath(product, version, 'json'), `${JSON.stringify(document, null, 2)}\n`);
    write(contractPath(product, version, 'yaml'), stringifyYaml(document, { lineWidth: -1 }));
  }
  write('/llms.txt', llmsText(pages, contracts, siteUrl));
}

/** The page's own banner stands outside its article. */
function noticeOf({ product, version }: PageScope, siteUrl: string): string | undefined {
  if (!product || version === currentVersion) return undefined;
  const { name, landing } = products[product];
  return `This page describes ${name} ${version}, an older version. The current one is at ${siteUrl}${markdownPath(landing)}`;
}
