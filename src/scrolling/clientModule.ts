import type { ClientModule } from '@docusaurus/types';
import {
  carriedPlace,
  dropCarriedPlace,
  keepPlace,
  nameEntry,
  nameOfEntry,
  placeAt,
  storePlaces,
} from '../place/history';
import { arrange, hasPlace, readPlace, type Place } from '../place/place';
import { returnTo, stopReturning } from '../place/returnTo';
import { keepToggledEntry, measureEntries, setLazyLayout } from './lazyLayout';
import { anchorTarget, focusWithoutScrolling, markTarget, revealAnchor } from './revealAnchor';

type RouteChange = Parameters<NonNullable<ClientModule['onRouteUpdate']>>[0];

/** The entry of the browser's history whose page is on screen. Unset between two pages. */
let shownEntry: string | undefined;
let leftEntry: string | undefined;

/** A browser keeps the entry when a link to the open anchor is followed again. That is no return. */
const placeToReturnTo = (): Place | undefined =>
  nameOfEntry() === leftEntry ? undefined : placeAt(nameOfEntry());

function notePlace(): void {
  if (shownEntry) keepPlace(shownEntry, readPlace());
}

const restingTime = 100;
let resting: number | undefined;

/** An address that is pasted moves the page before anything tells of it, so the place is known early. */
function noteWhenAtRest(): void {
  clearTimeout(resting);
  resting = window.setTimeout(() => nameOfEntry() === shownEntry && notePlace(), restingTime);
}

/** scroll-padding would have the browser scroll to "uncover" a control that is itself sticky. */
function holdStillForKey({ key }: KeyboardEvent): void {
  if (!/^(Tab|Arrow|Escape)/.test(key)) return;
  const root = document.documentElement;
  root.toggleAttribute('data-moving-focus', true);
  requestAnimationFrame(() => root.removeAttribute('data-moving-focus'));
}

if (typeof window !== 'undefined') {
  document.addEventListener('toggle', keepToggledEntry, { capture: true });
  document.addEventListener('keydown', holdStillForKey, { capture: true });
  for (const name of ['scroll', 'click', 'focusin'])
    document.addEventListener(name, noteWhenAtRest, { capture: true, passive: true });
  // A link to an anchor has moved the page before the router hears of it.
  document.addEventListener(
    'click',
    ({ target }) => (target as Element).closest?.('a') && notePlace(),
    { capture: true },
  );
  addEventListener('pageshow', ({ persisted }) => persisted && takeOverFromBrowser());
  addEventListener('pagehide', () => {
    notePlace();
    storePlaces();
    // The browser's estimate bridges the moment until this script runs again.
    history.scrollRestoration = 'auto';
  });
}

function takeOverFromBrowser(): void {
  history.scrollRestoration = 'manual';
}

export function onRouteUpdate({ location, previousLocation }: RouteChange): void {
  if (!previousLocation) return;
  const isNativeJump = history.state === null;
  if (!isNativeJump) notePlace();
  stopReturning();
  [leftEntry, shownEntry] = [shownEntry, undefined];
  const isReturn = placeToReturnTo() !== undefined;
  // Docusaurus scrolls by itself after every navigation; this attribute makes that smooth or not.
  const samePage = location.pathname === previousLocation.pathname;
  document.documentElement.toggleAttribute('data-smooth', samePage && !isReturn);
  setLazyLayout(!samePage && !isReturn && !carriedPlace(location.hash), location.hash);
}

export function onRouteDidUpdate({ location, previousLocation }: RouteChange): void {
  measureEntries();
  takeOverFromBrowser();
  const place = placeToReturnTo() ?? placeFromOtherVersion(location.hash);
  shownEntry = nameEntry();
  const target = markTarget(location.hash);
  if (place) returnTo(place);
  else if (previousLocation) arrive(location, previousLocation);
  // The browser has scrolled already, and the reader may have moved on since.
  else if (target?.closest('details:not([open])')) revealAnchor(location.hash, 'instant');
  document.documentElement.toggleAttribute('data-smooth', true);
}

/** Where this version lacks the very line, the folds and tabs still come along. */
function placeFromOtherVersion(hash: string): Place | undefined {
  const place = carriedPlace(hash);
  // The overview of a split reference sends the reader on to the entry's own page.
  if (!place || (!anchorTarget(hash) && document.querySelector('[data-entry-anchor]')))
    return undefined;
  dropCarriedPlace(hash);
  if (hasPlace(place)) return place;
  arrange(place);
  return undefined;
}

function arrive(location: RouteChange['location'], previous: RouteChange['location']): void {
  const samePage = location.pathname === previous.pathname;
  if (samePage && location.hash === previous.hash && location.search !== previous.search) return;
  if (revealAnchor(location.hash, samePage ? 'auto' : 'instant')) {
    focusWithoutScrolling(anchorTarget(location.hash));
  } else {
    window.scrollTo({ top: 0, behavior: 'instant' });
  }
}
