import type { Inferred } from './types';
import { own } from './values';

/** All that the engine needs to answer one operation. */
export function sliceInferred(inferred: Inferred, operationId: string): Inferred {
  const plan = own(inferred.operations, operationId);
  const resource = plan?.resource && own(inferred.resources, plan.resource);
  return {
    operations: plan ? { [operationId]: plan } : {},
    resources: plan?.resource && resource ? { [plan.resource]: resource } : {},
  };
}
