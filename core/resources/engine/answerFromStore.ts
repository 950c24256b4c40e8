import type { Inferred, StoreAnswer, StoreCall, StoreRefusal } from '../types';
import { own, valueAt } from '../values';
import { Collection } from './Collection';
import { Exchange } from './Exchange';
import { Refused, Unsure } from './Refused';

/** Undefined where the operation answers from its example. */
export function answerFromStore(
  inferred: Inferred,
  call: StoreCall,
): StoreAnswer | StoreRefusal | undefined {
  const plan = own(inferred.operations, call.operationId);
  if (!plan) return undefined;
  try {
    const parents: Record<string, string> = {};
    for (const { resource, from } of plan.parents) {
      const id = String(valueAt(call, from));
      const known = own(call.store, resource)?.filter((record) => record.id === id) ?? [];
      if (known.length > 0 && known.every(({ isDeleted }) => isDeleted))
        throw new Refused(404, 'not-found', `The record ${id} of ${resource} was deleted.`);
      parents[resource] = id;
    }
    const resource = plan.resource && own(inferred.resources, plan.resource);
    if (!plan.resource || !resource) return undefined;
    return new Exchange(
      call,
      plan,
      new Collection(plan.resource, resource, call),
      parents,
    ).answer();
  } catch (error) {
    if (error instanceof Unsure) return undefined;
    if (!(error instanceof Refused)) throw error;
    const { status, reason, message } = error;
    return { refused: { status, reason, message } };
  }
}
