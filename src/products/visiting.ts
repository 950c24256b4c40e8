import siteConfig from '@generated/docusaurus.config';
import { useSyncExternalStore } from 'react';
import { covers } from '../../core/products/shared';
import { noteInEntry } from '../place/history';
import { getPreference } from '../preferences/store';
import { productOrFirst } from '../settings/portal';

interface Address {
  pathname: string;
  hash: string;
}

/** By path, the product whose reader has come to another product's page that both use. */
const visitors = new Map<string, string | undefined>();

/** Call it before the page shows. The entry of the history remembers, for Back and a reload. */
export function noteVisitor({ pathname, hash }: Address, previous: Address | null): void {
  if (!history.state || !('visitor' in history.state)) {
    const { id, alsoUses } = productOrFirst(getPreference('product'));
    const path = `/${pathname.slice(siteConfig.baseUrl.length)}`;
    const isShared = previous !== null && covers(alsoUses, path, hash.slice(1));
    const visitor = previous?.pathname === pathname ? visitors.get(pathname) : isShared && id;
    queueMicrotask(() => noteInEntry({ visitor: visitor || undefined }));
    visitors.set(pathname, visitor || undefined);
  } else {
    visitors.set(pathname, history.state.visitor);
  }
}

const never = (): (() => void) => () => undefined;

export function useVisitor(pathname: string): string | undefined {
  return useSyncExternalStore(
    never,
    () => visitors.get(pathname),
    () => undefined,
  );
}
