import { writeFile } from '../../../core/files/tree';
import { summaryOf } from '../../../core/openapi/reference/summaryOf';
import { entryFile, entryListFile } from '../../../core/pages/blockFiles';
import type { EntryListItem, EntryPageFile } from '../../../core/pages/entryPage';
import type { PlacedEntry, ReferencePage } from '../../../core/products/files/referencePages';
import type { Portal } from '../../../core/settings/portal';
import { renderAlone } from '../reference/renderReference';
import { filesOf, toStaticBlock } from '../staticBlock';
import { anchorsOf, linkedAnchors } from './anchorsOf';

/**
 * Writes what the page of each entry and object shows, and returns the pages' paths. These files bypass the
 * bundler, whose work and whose list of chunks would grow with every page.
 */
export function writeEntryPages(
  reference: ReferencePage,
  title: string,
  portal: Portal,
  dir: string,
): string[] {
  const { product, version, isUnlisted } = reference;
  const entries = reference.entries().filter(({ hasPage }) => hasPage);
  const itemOf = ({ entry, path, group, hasPage }: PlacedEntry): EntryListItem => ({
    title: entry.title,
    method: entry.kind === 'event' ? '' : entry.method.toUpperCase(),
    target: entry.target,
    group,
    path: hasPage ? path : `${reference.path}#${entry.anchor}`,
  });
  writeFile(dir, entryListFile(reference.path), JSON.stringify(reference.entries().map(itemOf)));

  const items = entries.map(itemOf);
  const [models, linked] = [entries.map(({ entry }) => entry), linkedAnchors(portal)];
  entries.forEach((placed, index) => {
    const simulated = product && { product: product.slug, version };
    const block = toStaticBlock({ element: renderAlone(placed), simulated }, portal);
    const file: EntryPageFile = {
      facts: {
        ...(items[index] as EntryListItem),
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
      anchors: [...new Set([...block.anchors, ...anchorsOf(placed.entry, linked, models)])],
      links: portal.strictContracts ? block.links : [],
    };
    writeFile(dir, entryFile(placed.path), JSON.stringify(file));
    for (const [name, text] of filesOf(block)) writeFile(dir, name, text);
  });
  return items.map(({ path }) => path);
}
