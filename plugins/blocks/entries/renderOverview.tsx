import { entryOfAnchor } from '../../../core/openapi/anchorWithin';
import type { Reference } from '../../../core/openapi/reference/model';
import { entryListFile } from '../../../core/pages/blockFiles';
import { referencePages } from '../../../core/products/files/referencePages';
import type { Page, Rendered } from '../block';
import { renderReference } from '../reference/renderReference';
import { anchorsOf, linkedAnchors } from './anchorsOf';

/** A split reference's page of links. It sends a reader who came for an entry's anchor on. */
export async function renderOverview(
  model: Reference,
  path: string,
  page: Page,
): Promise<Rendered> {
  const all = await referencePages(page.portal, page.baseUrl);
  const entries = all.find((one) => one.path === path)?.entries() ?? [];
  const linked = linkedAnchors(page.portal);
  // Only a build checks links, and finding these anchors describes every entry.
  const checked = process.env.NODE_ENV === 'development' ? [] : entries;
  const movedAnchors = checked.flatMap(({ entry }) => anchorsOf(entry, linked, entries));
  const known = JSON.stringify(entries.map(({ naming }) => naming.anchor));
  const folder = JSON.stringify(`${page.baseUrl}${path.slice(1)}/`.replace(/\/+$/, '/'));
  // It runs while the page is parsed, so an old link does not wait for this page's scripts.
  const script = `{const to=(${entryOfAnchor})(decodeURIComponent(location.hash.slice(1)),${known});if(to){window.stop();location.replace(${folder}+to+location.search+location.hash)}}`;
  return {
    model,
    split: { entryList: entryListFile(path), movedAnchors },
    element: (
      <>
        <script dangerouslySetInnerHTML={{ __html: script }} />
        {renderReference(model).element}
      </>
    ),
  };
}
