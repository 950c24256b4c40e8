import type { ClientModule } from '@docusaurus/types';
import { anchorTarget } from '../scrolling/revealAnchor';
import { showTrail } from './fieldTrail';

if (typeof document !== 'undefined') {
  document.addEventListener(
    'toggle',
    ({ target }) => {
      const fold = target as HTMLDetailsElement;
      const standIn = fold.open && fold.querySelector<HTMLElement>(':scope > [data-left-out]');
      if (!standIn) return;
      import('./openObject')
        .then(({ openObject }) => openObject(standIn))
        // The link to the object's page stays, and opening the fold again tries again.
        .catch(() => undefined);
    },
    { capture: true },
  );
}

export const onRouteDidUpdate: ClientModule['onRouteDidUpdate'] = ({ location }) =>
  showTrail(anchorTarget(location.hash));
