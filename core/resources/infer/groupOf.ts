import type { Entry } from '../../openapi/contract/listEntries';
import type { Contract } from '../../openapi/contract/types';
import { keyOf, nameOf, routesOf, segmentsOf, verbOf, type Segment } from './routes';

const collectionsByContract = new WeakMap<Contract, Set<string>>();

/**
 * The name of the top collection that an operation lies in, from the paths alone: `customers` for
 * `/v1/customers/{id}/cards`, and `checkout/sessions` for `/v1/checkout/sessions/{id}/expire`.
 */
export function groupOf(contract: Contract, entry: Entry): string {
  const segments = segmentsOf(entry.name);
  const collections = collectionsOf(contract);
  const starts = segments.map((_segment, index) => segments.slice(0, index + 1));
  const top = starts.find((start) => collections.has(keyOf(start)) && nameOf(start));
  return nameOf(top ?? segments.filter(({ word }) => word).slice(0, 1));
}

function collectionsOf(contract: Contract): Set<string> {
  const isBeyond = ({ word, parameter }: Segment): boolean => Boolean(parameter ?? verbOf(word));
  const collections =
    collectionsByContract.get(contract) ??
    new Set(
      [...routesOf(contract).values()].map(({ segments }) => {
        const first = segments.findIndex(({ word }) => word);
        const end = segments.findIndex((segment, index) => index > first && isBeyond(segment));
        return keyOf(end < 0 ? segments : segments.slice(0, end));
      }),
    );
  collectionsByContract.set(contract, collections);
  return collections;
}
