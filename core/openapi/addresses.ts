import { pathInVersion } from '../products/scope';
import type { ProductSettings } from '../settings/portal';
import { entryOfAnchor } from './anchorWithin';
import { allEntries, type Entry } from './contract/listEntries';
import { kindBesideObjects, listObjects, type ApiObject } from './contract/objects/listObjects';
import type { Contract } from './contract/types';
import type { LinkResolver } from './reference/prose';
import { isTooLarge } from './reference/size';

/** Where a site shows a contract. Paths are without the site's base path. */
export interface Placement {
  contract: Contract;
  pages: Record<Entry['kind'], string>;
  /** The owner's choice, if they made one. */
  split?: boolean;
  hasObjects?: boolean;
}

export function placementOf(
  product: ProductSettings,
  version: string,
  contract: Contract,
): Placement {
  const pageOf = (kind: Entry['kind']): string =>
    pathInVersion(product, version, product.reference[kind]);
  return {
    contract,
    pages: { operation: pageOf('operation'), event: pageOf('event') },
    split: product.splitReference,
  };
}

export const previewPlacement = (contract: Contract): Placement => ({
  contract,
  pages: { operation: '/', event: '/' },
  hasObjects: true,
});

export const entriesOn = ({ contract, pages }: Placement, page: string): Entry[] =>
  allEntries(contract).filter(({ kind }) => pages[kind] === page);

/** Whether a reference page is an overview, with a page for each of its entries. */
export function isSplit(placement: Placement, page: string): boolean {
  return placement.split ?? isTooLarge(placement.contract, page, () => entriesOn(placement, page));
}

/** The path of an entry's Markdown copy without its ending, and of its page if it has one. */
export const pathUnder = (page: string, entry: string): string =>
  `${page.replace(/\/$/, '')}/${entry}`;

/** The reference under which the contract's objects have their pages. */
export const pageOfObjects = ({ contract, pages }: Placement): string =>
  pages[kindBesideObjects(contract)];

/** The address of an entry or object, or of a section or field of it. No other code knows it. */
export function addressOf(
  placement: Placement,
  one: Entry | ApiObject,
  anchor = one.anchor,
): string {
  const page = 'schema' in one ? pageOfObjects(placement) : placement.pages[one.kind];
  if ('kind' in one && !isSplit(placement, page)) return `${page}#${anchor}`;
  return pathUnder(page, one.anchor) + (anchor === one.anchor ? '' : `#${anchor}`);
}

const anchorsByContract = new WeakMap<Contract, Map<string, Entry | ApiObject>>();

/** The entry or object that an anchor lies in. */
function ownerOf(contract: Contract, anchor: string): Entry | ApiObject | undefined {
  const all =
    anchorsByContract.get(contract) ??
    new Map([...allEntries(contract), ...listObjects(contract)].map((one) => [one.anchor, one]));
  anchorsByContract.set(contract, all);
  return all.get(anchor) ?? all.get(entryOfAnchor(anchor, [...all.keys()]) ?? '');
}

/**
 * Resolves the links of descriptions for a page that shows these entries itself. An anchor that is
 * no entry's is taken to be on `home`.
 */
export function linksFrom(
  placement: Placement,
  baseUrl: string,
  shown: (Entry | ApiObject)[],
  home = '',
): LinkResolver {
  const withBase = (href: string): string => href.replace(/^\/(?!\/)/, () => baseUrl);
  return (href) => {
    if (!href.startsWith('#')) return withBase(href);
    const owner = ownerOf(placement.contract, href.slice(1));
    if (!owner) return withBase(home + href);
    return shown.includes(owner) ? href : withBase(addressOf(placement, owner, href.slice(1)));
  };
}
