import siteConfig from '@generated/docusaurus.config';
import { revealAnchor } from '../scrolling/revealAnchor';
import { enclosingAnchors } from './enclosingAnchors';
import { movedAnchor, movedAnchorsFile } from '../../core/redirects/movedAnchor';

export async function followMovedAnchor(): Promise<void> {
  const { baseUrl } = siteConfig;
  const { href, pathname, search, hash } = location;
  const redirects = await (await fetch(baseUrl + movedAnchorsFile)).json();
  const address = decodeURIComponent(`/${pathname.slice(baseUrl.length)}${hash}`);
  const moved = movedAnchor(address, redirects);
  if (location.href !== href) return;
  if (!moved) {
    // Such as a field that only another version has.
    enclosingAnchors(hash).some((anchor) => revealAnchor(anchor, 'instant'));
    return;
  }
  const target = new URL(moved.replace(/^\//, baseUrl), href);
  if (target.origin === location.origin) target.search = search;
  location.replace(target);
}
