import type { Product } from '../products/products';
import { currentVersion, isUnder, type PageScope } from '../products/scope';
import { covers } from '../products/shared';
import { scopeName, type IndexedPage } from './records';

/** A page's `usedBy`. Every version of a product uses the current pages of the others. */
export function usersOf(
  path: string,
  scope: PageScope,
  products: Product[],
): IndexedPage['usedBy'] {
  if (scope.version !== currentVersion) return undefined;
  const users = products.flatMap(({ id, alsoUses, frozen }) => {
    const addresses = alsoUses.filter((address) => isUnder(path, address.replace(/#.*/, '')));
    if (id === scope.product || addresses.length === 0) return [];
    return [currentVersion, ...frozen].map((version) => [
      scopeName({ product: id, version }),
      addresses,
    ]);
  });
  return users.length > 0 ? Object.fromEntries(users) : undefined;
}

/** A warning for each address in an `alsoUses` that covers nothing. */
export function unknownUses(pages: IndexedPage[], products: Product[]): string[] {
  const exists = (address: string): boolean =>
    pages.some(({ path, records }) =>
      records.some(({ anchor }) => covers([address], path, anchor)),
    );
  return products.flatMap(({ id, alsoUses }) =>
    alsoUses
      .filter((address) => !exists(address))
      .map(
        (address) =>
          `site.config.ts: the alsoUses of "${id}" has ${address}, which is no page, heading or operation. Correct it or take it out.`,
      ),
  );
}
