import { movedAnchor, type Redirects } from '../../core/redirects/movedAnchor';
import { isOutside, readRedirects, routeOf } from '../../core/redirects/readRedirects';
import { listName, type Routes } from './routeList';

const lostShown = 30;

/** The published addresses that would bring a reader nowhere. A lost route stands for its anchors. */
export function lostAddresses(published: Routes, built: Routes, redirects: Redirects): string[] {
  const { anchors: movedAnchors } = readRedirects(redirects);

  /** Takes the steps that a browser takes. */
  function arrives(address: string): boolean {
    if (isOutside(address)) return true;
    const route = routeOf(address);
    const hash = address.slice(route.length);
    const anchors = built.get(route);
    if (!anchors) {
      const page = redirects[route];
      return page !== undefined && arrives(page.includes('#') ? page : page + hash);
    }
    if (!hash || anchors.has(hash.slice(1))) return true;
    const parents = [...hash.matchAll(/-/g)].map(({ index }) => hash.slice(1, index));
    if (parents.some((parent) => anchors.has(`${parent}-*`))) return true;
    const moved = movedAnchor(address, movedAnchors);
    return moved !== undefined && arrives(moved);
  }

  return [...published].flatMap(([route, anchors]) =>
    arrives(route)
      ? [...anchors].map((anchor) => `${route}#${anchor}`).filter((address) => !arrives(address))
      : [route],
  );
}

export function describeLost(lost: string[]): string {
  return [
    `${listName} lists addresses that the build no longer has:`,
    ...lost.slice(0, lostShown).map((address) => `  ${address}`),
    ...(lost.length > lostShown ? [`  ...and ${lost.length - lostShown} more.`] : []),
    'Redirect them in redirects.ts to places that exist. To give them up, build the site and run',
    'npm run routes -- --drop-missing.',
  ].join('\n');
}
