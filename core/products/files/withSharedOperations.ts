import { kebab } from '../../openapi/contract/anchors';
import { listEntries, type Entry } from '../../openapi/contract/listEntries';
import type { Contract } from '../../openapi/contract/types';
import { withoutEntries } from '../../openapi/files/internal/narrowContract';
import { addContract } from '../../openapi/files/join/addContract';
import type { Product } from '../products';
import { covers } from '../shared';

/** A product's contract as its readers download it: with the operations that its `alsoUses` names. */
export function withSharedOperations(
  user: Product,
  contract: Contract,
  others: { product: Product; contract: Contract }[],
): Contract {
  const document = structuredClone(contract.document);
  for (const { product, contract: other } of others) {
    const isShared = ({ kind, name, anchor }: Entry): boolean =>
      kind === 'operation' &&
      covers(user.alsoUses, product.reference.operation, anchor) &&
      !contract.document.paths?.[name];
    if (!listEntries(other, 'operation').some(isShared)) continue;
    const part = withoutEntries(other, (entry) => !isShared(entry.callback?.of ?? entry));
    delete part.document.info.description;
    addContract(document, part, kebab(product.slug));
  }
  return { ...contract, document };
}
