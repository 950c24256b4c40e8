import { summaryOf } from '../../../core/openapi/reference/summaryOf';
import { entryFile, entryListFile } from '../../../core/pages/blockFiles';
import type { EntryListItem, EntryPageFile } from '../../../core/pages/entryPage';
import type { PlacedEntry, ReferencePage } from '../../../core/products/files/referencePages';
import type { Portal } from '../../../core/settings/portal';
import type { Maker, SiteFile } from '../../../core/files/MadeFiles';
import { renderAlone } from '../reference/renderReference';
import { filesOf, toStaticBlock } from '../staticBlock';
import { anchorsOf, linkedAnchors } from './anchorsOf';

/**
 * What the page of each entry and object shows, and their list. These files bypass the bundler,
 * whose work and whose list of chunks would grow with every page.
 */
export function entryPageFiles(
  reference: ReferencePage,
  title: string,
  portal: Portal,
): [path: string, make: Maker][] {
  const { product, version, isUnlisted } = reference;
  const entries = reference.entries().filter(({ hasPage }) => hasPage);
  const itemOf = ({ naming, path, group, hasPage }: PlacedEntry): EntryListItem => ({
    title: naming.title,
    method: naming.kind === 'event' ? '' : naming.method.toUpperCase(),
    target: naming.target,
    group,
    path: hasPage ? path : `${reference.path}#${naming.anchor}`,
  });
  const items = entries.map(itemOf);
  const linked = linkedAnchors(portal);

  function filesOfPage(placed: PlacedEntry, index: number): SiteFile[] {
    const simulated = product && { product: product.slug, version };
    const block = toStaticBlock({ element: renderAlone(placed), simulated }, portal);
    const file: EntryPageFile = {
      facts: {
        ...itemOf(placed),
        // Two products may have the same object.
        description:
          summaryOf(placed.entry) + (placed.entry.kind === 'object' ? ` (${title})` : ''),
        reference: { path: reference.path, title },
        isUnlisted,
        block: block.id,
        choices: block.choices ?? [],
        previous: items[index - 1],
        next: items[index + 1],
      },
      html: block.html,
      anchors: [...new Set([...block.anchors, ...anchorsOf(placed.entry, linked, entries)])],
      links: portal.strictContracts ? block.links : [],
    };
    return [[entryFile(placed.path), JSON.stringify(file)], ...filesOf(block)];
  }

  const list = entryListFile(reference.path);
  return [
    [list, () => [[list, JSON.stringify(reference.entries().map(itemOf))]]],
    ...entries.map((placed, index): [string, Maker] => [
      entryFile(placed.path),
      () => filesOfPage(placed, index),
    ]),
  ];
}
