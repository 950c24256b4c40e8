import type { Contract } from '../../openapi/contract/types';
import type { Inferred, Plan } from '../types';
import { findKinds } from './findKinds';
import { parentsOf, Planner } from './Planner';
import { resourceOf } from './resourceOf';
import { plainJson } from './Shapes';

const inferredByContract = new WeakMap<Contract, Inferred>();

/** Runs at build time. The result is shared, so do not change it. */
export function inferResources(contract: Contract): Inferred {
  const inferred = inferredByContract.get(contract) ?? infer(contract);
  inferredByContract.set(contract, inferred);
  return inferred;
}

function infer(contract: Contract): Inferred {
  const sorting = findKinds(contract);
  const plans = new Map<string, Plan>();
  const resources = sorting.kinds.map((kind) => {
    const planner = new Planner(sorting, kind);
    const own = new Map(kind.members.map((member) => [member, planner.planOf(member)]));
    own.forEach((plan, { operation }) => plans.set(operation.id, plan));
    return [kind.name, { ...resourceOf(kind, own), shapes: planner.shapes.all }] as const;
  });
  const deletable = new Set(
    sorting.kinds.filter((kind) => kind.has('delete')).map(({ name }) => name),
  );
  for (const operation of sorting.doubts.keys()) {
    const parents = parentsOf(sorting, operation, operation.segments).filter(({ resource }) =>
      deletable.has(resource),
    );
    if (parents.length > 0 && !operation.isLeftAlone)
      plans.set(operation.id, { role: 'nested', parents });
  }
  return plainJson({
    operations: Object.fromEntries(plans),
    resources: Object.fromEntries(resources),
  });
}
