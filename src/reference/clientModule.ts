import type { ClientModule } from '@docusaurus/types';
import { anchorTarget, revealAnchor } from '../scrolling/revealAnchor';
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

export const onRouteDidUpdate: ClientModule['onRouteDidUpdate'] = ({ location: { hash } }) => {
  const target = anchorTarget(hash);
  showTrail(target);
  if (target || !hash || !document.querySelector('[data-left-out]')) return;
  import('./openObject')
    .then(({ openObjectsAround }) => openObjectsAround(decodeURIComponent(hash.slice(1))))
    .then(() => {
      if (location.hash !== hash) return;
      showTrail(anchorTarget(hash));
      revealAnchor(hash, 'instant');
    })
    // Offline, the reader stays at the top of the page, as with any unknown anchor.
    .catch(() => undefined);
};
