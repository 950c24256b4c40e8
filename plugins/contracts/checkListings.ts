import path from 'node:path';
import type { LoadedContent } from '@docusaurus/plugin-content-docs';
import type { AllContent } from '@docusaurus/types';
import { sourcePages } from '../../core/pages/files/sourcePages';
import { reportProblem } from '../../core/problems/collectProblems';
import { listContracts } from '../../core/products/files/publishedContracts';
import { shownByPages } from '../../core/products/files/shownByPages';
import { untranslated } from '../../core/products/folders';
import type { Portal } from '../../core/settings/portal';

/**
 * What is public is read from the pages' files. Settings such as `exclude` and `parseFrontMatter`
 * can make Docusaurus publish less than those say, and the other outputs would then tell too much.
 */
export function checkListings(allContent: AllContent, portal: Portal, baseUrl: string): void {
  const built = new Map(
    Object.values(allContent['docusaurus-plugin-content-docs'] ?? {})
      .flatMap((content) => (content as LoadedContent).loadedVersions)
      .flatMap((version) => version.docs)
      .map((doc) => [untranslated(portal.products, path.posix.relative('@site', doc.source)), doc]),
  );
  const references = listContracts(portal).flatMap(
    ({ product, version }) => shownByPages(portal, product, version).pages,
  );
  for (const { file } of references) {
    if (built.has(file) || file.startsWith('src/pages/')) continue;
    reportProblem(
      `${file} holds a reference, but Docusaurus leaves the page out. Give it "draft: true", so that its operations are left out of the downloads too.`,
    );
  }
  for (const { file, path: address, listing } of sourcePages(portal)) {
    const doc = built.get(file);
    if (!doc?.unlisted || (listing !== 'listed' && doc.permalink === baseUrl + address.slice(1)))
      continue;
    reportProblem(
      `${file} is unlisted, but its own front matter does not say so, or not at which address. Give it "unlisted: true" and a slug.`,
    );
  }
}
