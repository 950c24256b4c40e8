import type { Product } from './products';
import { isUnder } from './scope';

/**
 * Whether one of `addresses` covers a place. A path covers the pages under it. An anchor covers
 * those that are built on it: a group's operations, an operation's fields, a table's rows.
 */
export function covers(addresses: Product['alsoUses'], path: string, anchor: string): boolean {
  return addresses.some((address) => {
    const [page = '', start] = address.split('#');
    const isBuiltOn = (joint: string): boolean => `${anchor}--`.startsWith(start + joint);
    return isUnder(path, page) && (!start || isBuiltOn('--') || isBuiltOn('__'));
  });
}
