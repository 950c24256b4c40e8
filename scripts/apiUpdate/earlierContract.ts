import type { ReadContract } from '../../core/openapi/files/loadContract';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { InputError } from '../../core/problems/InputError';
import { contractsInGit } from '../../core/products/files/contractsInGit';
import type { Portal, ProductSettings } from '../../core/settings/portal';
import { withOptionalOverlays } from './revisionFiles';

export interface Earlier {
  whole: ReadContract;
  /** What the last commit hid. */
  hiddenInGit: Set<string>;
  /** Some of it may have been hidden by an action that has since been rewritten. */
  mayHoldHidden: boolean;
}

/** The contract in place. Its overlays may already have been changed to fit the new revision. */
export async function earlierContract(portal: Portal, product: ProductSettings): Promise<Earlier> {
  const { contracts } = product;
  const hasOverlays = contracts.some(({ overlays }) => overlays.length > 0);
  const [committed] =
    (hasOverlays && (await orNothing(contractsInGit(portal, [product], 'HEAD')))) || [];
  const hiddenInGit = committed?.hidden ?? new Set<string>();
  const whole = await orNothing(loadSiteContract(contracts, portal));
  if (whole) return { whole, hiddenInGit, mayHoldHidden: false };

  const lenient = contracts.map(withOptionalOverlays);
  return { whole: await loadSiteContract(lenient, portal), hiddenInGit, mayHoldHidden: !committed };
}

function orNothing<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof InputError) return undefined;
    throw error;
  });
}
