import { lookUp, refOfMapping } from '../../contract/resolve';
import type { Contract, Schema, SchemaObject } from '../../contract/types';
import { subtypesOf } from '../listChoices';

/** Schemas that refer to one another: a contract's, or the simulator's slim copies of them. */
export interface SchemaGraph {
  resolve: (ref: string) => Schema | undefined;
  /** The schemas that extend one which has a discriminator, where they can be found. */
  subtypesOf?: (parent: SchemaObject) => Schema[];
}

const graphs = new WeakMap<Contract, SchemaGraph>();

export function graphOf(contract: Contract): SchemaGraph {
  const graph = graphs.get(contract) ?? {
    resolve: (ref) => lookUp(contract, refOfMapping(ref)) as Schema,
    subtypesOf: (parent) => subtypesOf(contract, parent),
  };
  graphs.set(contract, graph);
  return graph;
}
