import siteConfig from '@generated/docusaurus.config';
import { useSyncExternalStore } from 'react';
import { currentVersion, scopeOfPath, type PageScope } from '../../core/products/scope';
import { covers } from '../../core/products/shared';
import { noteInEntry } from '../place/history';
import { getPreference } from '../preferences/store';
import { portal, productOrFirst } from '../settings/portal';

interface Address {
  pathname: string;
  hash: string;
}

interface Origin extends PageScope {
  /** The reader is on a shared page already, whose sidebar links to the top of the others. */
  isVisiting: boolean;
}

const handOverKey = 'docs.linkFrom';

/** By path, the scope of a reader who has come to another product's page that both use. */
const visitors = new Map<string, PageScope | undefined>();

const sitePathOf = (pathname: string): string => `/${pathname.slice(siteConfig.baseUrl.length)}`;

/** The chosen product, in the version that its reader has on a page. */
function originAt({ pathname }: Address): Origin {
  const visitor = visitors.get(pathname);
  const { product, version } = visitor ?? scopeOfPath(portal.products, sitePathOf(pathname));
  const chosen = getPreference('product');
  return {
    product: chosen,
    version: product === chosen ? version : currentVersion,
    isVisiting: Boolean(visitor),
  };
}

/** A link may open in a new tab, which learns only through storage where its reader was. */
export function handOverScope({ target }: Event): void {
  if (!(target as Element).closest?.('a')) return;
  try {
    localStorage.setItem(handOverKey, JSON.stringify(originAt(location)));
  } catch {
    // With blocked storage, a new tab shows the page's own product.
  }
}

function handedOver(): Origin | undefined {
  try {
    const isFromLink = new URL(document.referrer).origin === location.origin;
    return isFromLink ? JSON.parse(localStorage.getItem(handOverKey) ?? '') : undefined;
  } catch {
    return undefined;
  }
}

function visitorAt({ pathname, hash }: Address, from?: Origin): PageScope | undefined {
  if (!from) return undefined;
  const { id, alsoUses, frozen } = productOrFirst(from.product);
  const shared =
    from.isVisiting && !hash ? alsoUses.map((address) => address.replace(/#.*/, '')) : alsoUses;
  if (!covers(shared, sitePathOf(pathname), hash.slice(1))) return undefined;
  return { product: id, version: frozen.includes(from.version) ? from.version : currentVersion };
}

/** Call it before the page shows. The entry of the history remembers, for Back and a reload. */
export function noteVisitor(address: Address, previous: Address | null): void {
  const { pathname } = address;
  if (history.state && 'visiting' in history.state) {
    visitors.set(pathname, history.state.visiting);
    return;
  }
  if (previous?.pathname !== pathname)
    visitors.set(pathname, visitorAt(address, previous ? originAt(previous) : handedOver()));
  queueMicrotask(() => noteInEntry({ visiting: visitors.get(pathname) }));
}

const never = (): (() => void) => () => undefined;

export function useVisitor(pathname: string): PageScope | undefined {
  return useSyncExternalStore(
    never,
    () => visitors.get(pathname),
    () => undefined,
  );
}
