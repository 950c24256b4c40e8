import type { ClientModule } from '@docusaurus/types';
import { keepToggledEntry, measureEntries, setLazyLayout } from './lazyLayout';
import { anchorTarget, focusWithoutScrolling, revealAnchor, unfold } from './revealAnchor';

type RouteChange = Parameters<NonNullable<ClientModule['onRouteUpdate']>>[0];

const savedPositions = new Map<string, number>();
let lastPosition = 0;

const entryOf = ({ key, pathname, hash }: RouteChange['location']): string =>
  key ?? pathname + hash;

if (typeof window !== 'undefined') {
  // Read as it happens: on Back the browser has moved the page before the router tells us.
  window.addEventListener('scroll', () => (lastPosition = window.scrollY), { passive: true });
  document.addEventListener('toggle', keepToggledEntry, { capture: true });
}

export function onRouteUpdate({ location, previousLocation }: RouteChange): void {
  if (!previousLocation) return;
  savedPositions.set(entryOf(previousLocation), lastPosition);
  // Docusaurus scrolls by itself after every navigation; this attribute makes that smooth or not.
  const samePage = location.pathname === previousLocation.pathname;
  document.documentElement.toggleAttribute('data-smooth', samePage);
  setLazyLayout(!samePage && !location.hash && !savedPositions.has(entryOf(location)));
}

export function onRouteDidUpdate({ location, previousLocation }: RouteChange): void {
  measureEntries();
  if (!previousLocation) {
    settleFirstLoad(location.hash);
    return;
  }
  const samePage = location.pathname === previousLocation.pathname;
  const onlyQueryChanged =
    samePage &&
    location.hash === previousLocation.hash &&
    location.search !== previousLocation.search;
  if (onlyQueryChanged) return;

  if (revealAnchor(location.hash, samePage ? 'auto' : 'instant')) {
    focusWithoutScrolling(anchorTarget(location.hash));
  } else {
    window.scrollTo({ top: savedPositions.get(entryOf(location)) ?? 0, behavior: 'instant' });
  }
  document.documentElement.toggleAttribute('data-smooth', true);
}

/** The browser has scrolled already, and the reader may have moved on since. */
function settleFirstLoad(hash: string): void {
  const target = anchorTarget(hash);
  if (target?.parentElement?.closest('details:not([open])')) revealAnchor(hash, 'instant');
  else if (target) unfold(target);
  document.documentElement.toggleAttribute('data-smooth', true);
}
