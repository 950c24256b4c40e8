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
  const [models, linked] = [entries.map(({ entry }) => entry), linkedAnchors(page.portal)];
  const movedAnchors = models.flatMap((entry) => anchorsOf(entry, linked, models));
  const known = JSON.stringify(models.map(({ anchor }) => anchor));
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
