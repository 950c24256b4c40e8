import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { writeFile } from '../../core/files/tree';
import { builtPages } from '../../core/pages/files/builtPages';
import { markdownPath } from '../../core/products/addresses';
import type { Product } from '../../core/products/products';
import { currentVersion, scopeOfPath, type PageScope } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import { copyPage } from './copyPage';
import { llmsText } from './llmsText';

/** The site for coding assistants: a Markdown copy of each page, and llms.txt. */
export default function markdownPlugin(
  { siteDir }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  return {
    name: 'markdown',
    getThemePath: () => path.join(siteDir, 'src/markdown/theme'),
    postBuild(build) {
      const siteUrl = build.siteConfig.url + build.baseUrl.slice(0, -1);
      const pages = builtPages(build)
        .map((page) => ({ ...page, ...scopeOfPath(portal.products, page.path) }))
        .sort((a, b) => (a.path < b.path ? -1 : 1));
      for (const page of pages) {
        const notice = noticeOf(page, portal.products, siteUrl);
        writeFile(
          build.outDir,
          markdownPath(page.path),
          copyPage(page, siteUrl + page.path, notice),
        );
      }
      writeFile(build.outDir, 'llms.txt', llmsText(pages, portal, siteUrl));
    },
  };
}

/** The page's own banner stands outside its article. */
function noticeOf(
  { product: id, version }: PageScope,
  products: Product[],
  siteUrl: string,
): string | undefined {
  const product = products.find((one) => one.id === id);
  if (!product || version === currentVersion) return undefined;
  return `This page describes ${product.name} ${version}, an older version. The current one is at ${siteUrl}${markdownPath(product.landing)}`;
}
