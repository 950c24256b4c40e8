import type { ClientModule } from '@docusaurus/types';
import { anchorTarget } from '../scrolling/revealAnchor';

export const onRouteDidUpdate: ClientModule['onRouteDidUpdate'] = ({ location: { hash } }) => {
  if (hash.length < 2 || anchorTarget(hash)) return;
  import('./followMovedAnchor')
    .then(({ followMovedAnchor }) => followMovedAnchor())
    // Offline, the reader stays at the top of the page, as with any unknown anchor.
    .catch(() => undefined);
};
