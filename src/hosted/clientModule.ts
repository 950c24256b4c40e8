import type { ClientModule } from '@docusaurus/types';
import { onRouteDidUpdate as seekAnchor } from '../movedAnchors/clientModule';
import { anchorTarget, revealAnchor } from '../scrolling/revealAnchor';

/** The host does its own scrolling, but does not know that a field may lie in a closed fold. */
export const onRouteDidUpdate: ClientModule['onRouteDidUpdate'] = (change) => {
  const { hash } = change.location;
  if (anchorTarget(hash)?.closest('[data-block]')) revealAnchor(hash, 'instant');
  else if (document.querySelector('[data-reference]')) seekAnchor?.(change);
};
