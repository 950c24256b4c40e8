import { resolve } from '../../core/openapi/contract/resolve';
import { methods, type Contract, type PathItem } from '../../core/openapi/contract/types';
import { renamed } from '../sites/enlarge';

/** The contract with its paths repeated under new names, until it has this many operations. */
export function withOperations(contract: Contract, wanted: number): object {
  const items = Object.entries(contract.document.paths ?? {});
  const paths: Record<string, PathItem> = {};
  let count = 0;
  for (let copy = 1; count < wanted && copy <= wanted; copy++) {
    for (const [name, item] of items) {
      const all = renamed(resolve<PathItem>(contract, item), `copy${copy}`);
      const isKept = (key: string): boolean =>
        !methods.some((one) => one === key) || count++ < wanted;
      if (count >= wanted) break;
      paths[`/copy${copy}${name}`] = Object.fromEntries(
        Object.entries(all).filter(([key]) => isKept(key)),
      );
    }
  }
  return { ...contract.document, paths };
}
