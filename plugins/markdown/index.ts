import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { isFile, writeFile } from '../../core/files/tree';
import { allEntries } from '../../core/openapi/contract/listEntries';
import { builtPages } from '../../core/pages/files/builtPages';
import { warnOnce } from '../../core/problems/warnOnce';
import { entryIndexPath, indexPath, markdownPath } from '../../core/products/addresses';
import { loadContracts } from '../../core/products/files/publishedContracts';
import type { PlacedEntry, ReferencePage } from '../../core/products/files/referencePages';
import { otherPageOf, shownByPages } from '../../core/products/files/shownByPages';
import type { Product } from '../../core/products/products';
import { currentVersion, scopeOfPath, type PageScope } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import { copyEntry, copyPage } from './copyPage';
import { entryIndexText, llmsText } from './llmsText';
import { skillText } from './skillText';

/** The site for coding assistants: a Markdown copy of each page and entry, and what leads to them. */
export default function markdownPlugin(_: LoadContext, { portal }: { portal: Portal }): Plugin {
  return {
    name: 'markdown',
    async postBuild(build) {
      const siteUrl = build.siteConfig.url + build.baseUrl.slice(0, -1);
      const write = (file: string, text: string): string => (
        writeFile(build.outDir, file, text),
        text
      );
      function writeUnlessOwn(file: string, text: string): void {
        if (!isFile(path.join(build.outDir, file))) return void write(file, text);
        warnOnce(`The site has its own ${file}, so the one for the references is not written.`);
      }
      const pages = (await builtPages(build, portal))
        .map((page) => ({ ...page, ...scopeOfPath(portal.products, page.path) }))
        .sort((a, b) => (a.path < b.path ? -1 : 1));

      const contracts = portal.isPreview ? [] : await loadContracts(portal);
      function addressOf(
        { hasPage, path: own, entry }: PlacedEntry,
        reference: ReferencePage,
      ): string {
        if (hasPage) return own;
        const { product, version, path: usual } = reference;
        const published = contracts.find(
          (one) => one.product === product && one.version === version,
        );
        const found =
          published &&
          allEntries(published.withUnlisted).find(({ anchor }) => anchor === entry.anchor);
        const other =
          found && otherPageOf(shownByPages(portal, published.product, version), found, usual);
        return `${other?.path ?? usual}#${entry.anchor}`;
      }

      const everything = pages.flatMap((page) => {
        const { reference } = page;
        const notices = [
          `The index of these docs is at ${siteUrl}${indexPath}`,
          ...noticeOf(page, portal.products, siteUrl),
        ];
        const entries = reference?.entries() ?? [];
        const copies = entries.map((placed) => {
          const shownAt = addressOf(placed, reference as ReferencePage);
          return write(markdownPath(placed.path), copyEntry(placed, siteUrl + shownAt, notices));
        });
        if (entries.length > 0) {
          write(entryIndexPath(page.path), entryIndexText(page, entries, siteUrl));
          notices.push(
            `Each entry of this reference has a file of its own. They are listed at ${siteUrl}${entryIndexPath(page.path)}`,
          );
        }
        const own = write(markdownPath(page.path), copyPage(page, siteUrl + page.path, notices));
        if (page.isUnlisted || page.version !== currentVersion) return [];
        return [own, ...copies.filter((_copy, index) => entries[index]?.hasPage)];
      });
      const listed = pages.filter(({ isUnlisted }) => !isUnlisted);
      writeUnlessOwn(indexPath, llmsText(listed, contracts, portal, siteUrl));
      writeUnlessOwn('/llms-full.txt', everything.join('\n'));
      writeUnlessOwn('/skill.md', skillText(listed, portal, siteUrl));
    },
  };
}

/** The page's own banner stands outside its article. */
function noticeOf(
  { product: id, version }: PageScope,
  products: Product[],
  siteUrl: string,
): string[] {
  const product = products.find((one) => one.id === id);
  if (!product || version === currentVersion) return [];
  return [
    `This page describes ${product.name} ${version}, an older version. The current one is at ${siteUrl}${markdownPath(product.landing)}`,
  ];
}
