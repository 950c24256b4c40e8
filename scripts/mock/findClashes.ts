import { diffContracts } from '../../core/openapi/diff/diffContracts';
import { listEntries, type Entry } from '../../core/openapi/contract/listEntries';
import { resolve } from '../../core/openapi/contract/resolve';
import type { Contract, PathItem } from '../../core/openapi/contract/types';

/** Paths that differ only in their parameters' names are one route. */
const routeKey = (method: string, path: string): string =>
  `${method.toUpperCase()} ${path.replace(/\{[^}]*\}/g, '{}')}`;

/** A sentence for each operation that an earlier contract's different operation hides. */
export function findClashes(contracts: Contract[]): string[] {
  const first = new Map<string, [Contract, Entry]>();
  return contracts.flatMap((contract) =>
    listEntries(contract, 'operation').flatMap((entry) => {
      const key = routeKey(entry.method, entry.name);
      const earlier = first.get(key);
      if (!earlier) first.set(key, [contract, entry]);
      if (!earlier || diffContracts(alone(...earlier), alone(contract, entry)).length === 0)
        return [];
      return `${entry.method.toUpperCase()} ${entry.name} differs between ${earlier[0].name} and ${contract.name}. The mock answers as the first does.`;
    }),
  );
}

/** The contract with no operation but this one. */
function alone(contract: Contract, { name, method }: Entry): Contract {
  const item = resolve<PathItem>(contract, contract.document.paths?.[name] ?? {});
  const kept = Object.entries(item).filter(([key]) => key === method || key === 'parameters');
  const paths = { [name]: Object.fromEntries(kept) };
  return { ...contract, document: { ...contract.document, paths, webhooks: {} } };
}
