import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Redirects } from '../../core/redirects/movedAnchor';
import { builtRoutes } from './builtRoutes';
import { describeLost, lostAddresses } from './lostAddresses';
import { routeOf } from '../../core/redirects/readRedirects';
import { formatRoutes, listName, parseRoutes, type Routes } from './routeList';

interface Update {
  listFile: string;
  buildDir: string;
  redirects: Redirects;
  dropMissing: boolean;
}

const sizeOf = (routes: Routes): number =>
  [...routes.values()].reduce((sum, anchors) => sum + 1 + anchors.size, 0);

/** Adds a build's addresses to the list, and returns what to tell the user. */
export function updateRouteList({ listFile, buildDir, redirects, dropMissing }: Update): string {
  const listed = parseRoutes(existsSync(listFile) ? readFileSync(listFile, 'utf8') : '');
  const built = builtRoutes(buildDir);
  const lost = lostAddresses(listed, built, redirects);

  const before = sizeOf(listed);
  for (const address of dropMissing ? lost : []) {
    const route = routeOf(address);
    if (address === route) listed.delete(route);
    else listed.get(route)?.delete(address.slice(route.length + 1));
  }
  const kept = sizeOf(listed);
  for (const [route, anchors] of built) {
    listed.set(route, new Set([...(listed.get(route) ?? []), ...anchors]));
  }
  writeFileSync(listFile, formatRoutes(listed));

  const size = sizeOf(listed);
  const summary = `${listName} has ${listed.size} routes and ${size - listed.size} anchors: ${size - kept} added, ${before - kept} dropped.`;
  return dropMissing || lost.length === 0 ? summary : `${summary}\n\n${describeLost(lost)}`;
}
