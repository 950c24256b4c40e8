import { isSplit, type Placement } from '../../core/openapi/addresses';
import { objectsIn } from '../../core/openapi/contract/json';
import { placeEntries } from '../../core/products/files/referencePages';
import type { Redirects } from '../../core/redirects/movedAnchor';
import { lostAddresses } from '../routes/lostAddresses';
import type { Routes } from '../routes/routeList';

/** The references' addresses that would lead nowhere. One stands for the fields inside it. */
export function lostPlaces(before: Placement, after: Placement, redirects: Redirects): string[] {
  const kept = routesOf(after);
  for (const page of Object.values(after.pages).filter((one) => isSplit(after, one))) {
    // An overview sends each anchor on to its entry's page.
    const inside = [...kept].filter(([route]) => route.startsWith(`${page}/`));
    kept.set(page, new Set(inside.flatMap(([, anchors]) => [...anchors])));
  }
  const lost = new Set(lostAddresses(routesOf(before), kept, redirects));
  const isInsideLost = (address: string): boolean =>
    [...address.matchAll(/(?<=#.*)-/g)].some(({ index }) => lost.has(address.slice(0, index)));
  return [...lost].filter((address) => !isInsideLost(address));
}

function routesOf(placement: Placement): Routes {
  const routes: Routes = new Map();
  const anchorsAt = (route: string): Set<string> =>
    routes.get(route) ?? (routes.set(route, new Set()).get(route) as Set<string>);
  for (const page of new Set(Object.values(placement.pages))) {
    anchorsAt(page);
    for (const { path, hasPage, entry, appendix } of placeEntries(placement, page, {
      baseUrl: '/',
    })) {
      const anchors = anchorsAt(hasPage ? path : page);
      for (const { anchor, href, presence, children } of objectsIn([
        { anchor: entry.anchor },
        entry.sections,
        appendix,
      ])) {
        if (typeof anchor !== 'string' || href !== undefined) continue;
        anchors.add(anchor);
        // The fields of a large object come when its fold opens.
        if (presence && (children as { kind: string }[]).some(({ kind }) => kind === 'leftOut'))
          anchors.add(`${anchor}-*`);
      }
    }
  }
  return routes;
}
