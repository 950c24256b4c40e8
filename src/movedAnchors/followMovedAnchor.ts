import siteConfig from '@generated/docusaurus.config';
import { entryOfAnchor } from '../../core/openapi/anchorWithin';
import { openObjectsAround } from '../reference/openObject';
import { anchorTarget, revealAnchor } from '../scrolling/revealAnchor';
import { enclosingAnchors } from './enclosingAnchors';
import { movedAnchor, movedAnchorsFile } from '../../core/redirects/movedAnchor';

export async function followMovedAnchor(): Promise<void> {
  const { baseUrl } = siteConfig;
  const { href, pathname, search, hash } = location;
  const links = [...document.querySelectorAll<HTMLElement>('.entry-group [data-entry-anchor]')];
  const entries = links.map(({ dataset }) => dataset.entryAnchor ?? '');
  const entry = entryOfAnchor(decodeURIComponent(hash.slice(1)), entries);
  const ownPage = links[entries.indexOf(entry ?? '')]?.querySelector('a')?.href;
  if (ownPage) return location.replace(ownPage + search + hash);

  // src/reference leads to a field of an object that the page left out.
  await openObjectsAround(decodeURIComponent(hash.slice(1)));
  if (anchorTarget(hash)) return;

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
