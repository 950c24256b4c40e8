import type { Entry } from '../../openapi/contract/listEntries';
import { selects, type Shown } from '../../openapi/files/internal/narrowContract';
import { sourcePages, type ComponentUse, type SourcePage } from '../../pages/files/sourcePages';
import { InputError } from '../../problems/InputError';
import type { Portal, ProductSettings } from '../../settings/portal';
import { contractOfBlock, ownerOfFile } from './contractOfBlock';

/** The blocks that make an entry public, and the kinds that each shows. */
export const referenceKinds = {
  ApiReference: ['operation'],
  EventReference: ['event'],
  ContractReference: ['operation', 'event'],
} as const;

const isReference = (name: string): name is keyof typeof referenceKinds =>
  Object.hasOwn(referenceKinds, name);

export interface ShownByPages {
  listed: Shown;
  withUnlisted: Shown;
  /** The pages that hold its references. */
  pages: (SourcePage & Shown)[];
}

const known = new WeakMap<SourcePage[], Map<string, ShownByPages>>();

/** What the pages show of one version of a product's contract. A draft shows nothing. */
export function shownByPages(
  portal: Portal,
  product: ProductSettings,
  version: string,
): ShownByPages {
  const all = sourcePages(portal);
  const byVersion = known.get(all) ?? new Map<string, ShownByPages>();
  const key = `${product.id} ${version}`;
  const earlier = byVersion.get(key);
  if (earlier) return earlier;

  const pages = all
    .filter(({ listing }) => listing !== 'draft')
    .map((page) => ({
      ...page,
      ...together(
        page.uses.flatMap((use) => shownBy(use, portal.products, product, version) ?? []),
      ),
    }));
  const shown = {
    listed: together(pages.filter(({ listing }) => listing === 'listed')),
    withUnlisted: together(pages),
    pages: pages.filter(({ references }) => references.length > 0),
  };
  known.set(all, byVersion.set(key, shown));
  return shown;
}

/** Where an entry stands if the reference is divided among pages, and not on `usual`. */
export function otherPageOf(
  { pages }: ShownByPages,
  entry: Entry,
  usual: string,
): SourcePage | undefined {
  const showing = pages.filter(({ references }) => references.some((one) => selects(one, entry)));
  if (showing.some(({ path }) => path === usual)) return undefined;
  return showing.find(({ listing }) => listing === 'listed') ?? showing[0];
}

const together = (parts: Shown[]): Shown => ({
  references: parts.flatMap(({ references }) => references),
  schemas: parts.flatMap(({ schemas }) => schemas),
});

function shownBy(
  { name, file: page, props }: ComponentUse,
  products: ProductSettings[],
  product: ProductSettings,
  version: string,
): Shown | undefined {
  const [named] = props.file ?? [];
  const owner = named && isReference(name) ? ownerOfFile(products, page, named) : undefined;
  if (!(isReference(name) || props.schema) || (named && !owner)) return undefined;
  try {
    const target = contractOfBlock(products, page, owner?.product.id ?? props.contract?.[0]);
    if (target.product !== product || target.version !== version || target.copiedInto)
      return undefined;
  } catch (error) {
    // The block reports its own mistake.
    if (error instanceof InputError) return undefined;
    throw error;
  }
  return isReference(name)
    ? {
        references: [{ kinds: referenceKinds[name], tags: props.tags, file: owner?.file }],
        schemas: [],
      }
    : { references: [], schemas: props.schema ?? [] };
}
