import path from 'node:path';
import { draftEntry } from '../../core/changelog/files/draftEntry';
import { changeFolder } from '../../core/files/changeFolder';
import { displayPath } from '../../core/files/displayPath';
import { readText } from '../../core/files/readText';
import { writeFile } from '../../core/files/tree';
import { placementOf } from '../../core/openapi/addresses';
import { diffContracts, type Change } from '../../core/openapi/diff/diffContracts';
import { checkExamples } from '../../core/openapi/files/checkExamples';
import {
  askOfHiddenSince,
  withoutHiddenSince,
} from '../../core/openapi/files/internal/hiddenSince';
import { narrowContract } from '../../core/openapi/files/internal/narrowContract';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { InputError } from '../../core/problems/InputError';
import { productContract } from '../../core/products/files/publishedContracts';
import { shownByPages } from '../../core/products/files/shownByPages';
import { currentVersion } from '../../core/products/scope';
import type { Portal, ProductSettings } from '../../core/settings/portal';
import { brokenBlocks, linksTo, listGuides, mentionsOf } from './checkGuides';
import { earlierContract } from './earlierContract';
import { lostPlaces } from './lostPlaces';
import { findReplaced, placeFiles, type Revision } from './revisionFiles';
import { writeEntry } from './writeEntry';

export interface Update {
  /** Files are relative to the project root. */
  contract: string;
  entry?: string;
  summary?: string;
  /** What is left for the owner. */
  toDo: [heading: string, lines: string[]][];
}

/** Puts a revision in place together with its changelog entry, or changes nothing. */
export async function updateContract(
  portal: Portal,
  product: ProductSettings,
  revision: Revision,
): Promise<Update> {
  const replaced = await findReplaced(portal, product, revision);
  const withFile = (file: string): ProductSettings => ({
    ...product,
    contracts: product.contracts.map((one) => (one === replaced ? { ...one, file } : one)),
  });
  const warnings = await check(portal, withFile(revision.file));
  const files = await placeFiles(portal, replaced, revision.file);

  let update: Update = { contract: replaced.file, toDo: [] };
  await changeFolder(portal.dir, portal.dir, async (staged) => {
    for (const [name, content] of files) writeFile(staged, name, content);
    // From here on the files are read as they will stand, under their new names.
    const inPlace = (text: string): string => text.replaceAll(displayPath(staged) + '/', '');
    const next = withFile(path.join(staged, replaced.file));
    const { changes, placement, toDo } = await compare(portal, product, next).catch(
      (error: Error) => {
        throw Object.assign(error, { message: inPlace(error.message) });
      },
    );
    update.toDo = [
      ['Warnings about the revision', warnings],
      ...toDo.map(([heading, lines]): Update['toDo'][number] => [heading, lines.map(inPlace)]),
    ];
    if (changes.length > 0) {
      const draft = writeEntry(product, changes, placement);
      const { file, text } = draftEntry(portal.dir, draft);
      writeFile(staged, file, text);
      update = { ...update, entry: file, summary: draft.description };
    }
    return [];
  });
  return update;
}

/** Fails where a build would fail of the revision itself. */
async function check(portal: Portal, { contracts }: ProductSettings): Promise<string[]> {
  const { warnings } = checkExamples(await loadSiteContract(contracts, portal));
  if (warnings.length === 0) return [];
  if (!portal.strictContracts)
    return [`There are ${warnings.length}, which npm run api:check lists.`];
  const advice = 'To take it in spite of these, set strictContracts: false in site.config.ts.';
  throw new InputError([...warnings, advice].join('\n'));
}

async function compare(
  portal: Portal,
  product: ProductSettings,
  next: ProductSettings,
): Promise<
  Pick<Update, 'toDo'> & { changes: Change[]; placement: ReturnType<typeof placementOf> }
> {
  const nextPortal = {
    ...portal,
    products: portal.products.map((one) => (one === product ? next : one)),
  };
  const earlier = await earlierContract(portal, product);
  const before = narrowContract(
    earlier.whole,
    shownByPages(portal, product, currentVersion).listed,
  );
  const { contract: after, whole } = await productContract(nextPortal, next);
  const placement = placementOf(product, currentVersion, after);

  const wasPublic = withoutHiddenSince(before, earlier.hiddenInGit);
  const found = diffContracts(withoutHiddenSince(wasPublic, whole.hidden), after);
  const heldBack = found.filter(({ text }) => earlier.mayHoldHidden && / was removed\b/.test(text));
  const lost = lostPlaces(
    placementOf(product, currentVersion, wasPublic),
    placement,
    portal.redirects,
  );
  const guides = listGuides(portal);
  const overlays = product.contracts
    .flatMap((one) => one.overlays)
    .map(({ file }) => ({ file, text: readText(path.resolve(portal.dir, file)) }));
  const removed = [...new Set(found.flatMap((change) => change.removed ?? []))];
  const frozen = await Promise.all(
    product.frozen.map((version) => productContract(portal, product, version)),
  );
  return {
    changes: found.filter((change) => !heldBack.includes(change)),
    placement,
    toDo: [
      [
        'Left out of the entry, because an overlay that you changed may have hidden them',
        heldBack.map(({ text }) => text),
      ],
      ['Guides that no longer fit the contract', await brokenBlocks(nextPortal, guides)],
      ['Published addresses that are gone, to redirect in redirects.ts', lost],
      ['Links to those addresses', linksTo(lost, guides)],
      [
        'Lines that still name what was removed',
        mentionsOf(removed, [...guides, ...overlays], portal, product),
      ],
      [
        'Frozen versions',
        frozen.flatMap(({ withUnlisted }) => askOfHiddenSince(withUnlisted, whole.hidden)),
      ],
    ],
  };
}
