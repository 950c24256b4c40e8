import { pathInVersion } from '../products/scope';
import type { ProductSettings } from '../settings/portal';
import { entryOfAnchor } from './anchorWithin';
import { allEntries, type Entry } from './contract/listEntries';
import type { Contract } from './contract/types';
import type { LinkResolver } from './reference/prose';
import { isTooLarge } from './reference/size';

/** Where a site shows a contract. Paths are without the site's base path. */
export interface Placement {
  contract: Contract;
  pages: Record<Entry['kind'], string>;
  /** The owner's choice, if they made one. */
  split?: boolean;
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

/** The address of an operation or event, or of a section or field of it. No other code knows it. */
export function addressOf(placement: Placement, entry: Entry, anchor = entry.anchor): string {
  const page = placement.pages[entry.kind];
  if (!isSplit(placement, page)) return `${page}#${anchor}`;
  return pathUnder(page, entry.anchor) + (anchor === entry.anchor ? '' : `#${anchor}`);
}

/**
 * Resolves the links of descriptions for a page that shows these entries itself. An anchor that is
 * no entry's is taken to be on `home`.
 */
export function linksFrom(
  placement: Placement,
  baseUrl: string,
  shown: Entry[],
  home = '',
): LinkResolver {
  const withBase = (href: string): string => href.replace(/^\/(?!\/)/, () => baseUrl);
  return (href) => {
    if (!href.startsWith('#')) return withBase(href);
    const entries = allEntries(placement.contract);
    const found = entryOfAnchor(
      href.slice(1),
      entries.map(({ anchor }) => anchor),
    );
    const entry = entries.find(({ anchor }) => anchor === found);
    if (!entry) return withBase(home + href);
    return shown.includes(entry) ? href : withBase(addressOf(placement, entry, href.slice(1)));
  };
}
