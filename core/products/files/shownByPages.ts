import { posix } from 'node:path';
import type { Shown } from '../../openapi/files/internal/narrowContract';
import { sourcePages, type ComponentUse, type SourcePage } from '../../pages/files/sourcePages';
import { InputError } from '../../problems/InputError';
import type { Portal, ProductSettings } from '../../settings/portal';
import { contractOfBlock } from '../contractOfBlock';
import { currentVersion } from '../scope';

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
  pages: SourcePage[];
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
      uses: page.uses.filter(
        (use) =>
          (isReference(use.name) || use.props.schema) && reads(use, portal, product, version),
      ),
    }));
  const shown = {
    listed: shownOn(pages.filter(({ listing }) => listing === 'listed')),
    withUnlisted: shownOn(pages),
    pages: pages.filter(({ uses }) => uses.some(({ name }) => isReference(name))),
  };
  known.set(all, byVersion.set(key, shown));
  return shown;
}

function reads(
  { file, props }: ComponentUse,
  { products }: Portal,
  product: ProductSettings,
  version: string,
): boolean {
  if (props.file) {
    const named = posix.join(posix.dirname(file), ...props.file);
    return version === currentVersion && product.contracts.every((one) => one.file === named);
  }
  try {
    const target = contractOfBlock(products, file, props.contract?.[0]);
    return target.product === product && target.version === version && !target.copiedInto;
  } catch (error) {
    // The block reports its own mistake.
    if (error instanceof InputError) return false;
    throw error;
  }
}

function shownOn(pages: SourcePage[]): Shown {
  const uses = pages.flatMap((page) => page.uses);
  return {
    references: uses.flatMap(({ name, props: { tags } }) =>
      isReference(name) ? referenceKinds[name].map((kind) => ({ kind, tags })) : [],
    ),
    schemas: uses.flatMap(({ props }) => props.schema ?? []),
  };
}
