import type { ClientModule } from '@docusaurus/types';
import { anchorTarget, revealAnchor } from '../scrolling/revealAnchor';

/** The host does its own scrolling, but does not know that a field may lie in a closed fold. */
export const onRouteDidUpdate: ClientModule['onRouteDidUpdate'] = ({ location: { hash } }) => {
  if (anchorTarget(hash)?.closest('[data-block]')) revealAnchor(hash, 'instant');
};
