import siteConfig from '@generated/docusaurus.config';
import { movedAnchor, movedAnchorsFile } from './movedAnchor';

export async function followMovedAnchor(): Promise<void> {
  const { baseUrl } = siteConfig;
  const { href, pathname, search, hash } = location;
  const redirects = await (await fetch(baseUrl + movedAnchorsFile)).json();
  const address = decodeURIComponent(`/${pathname.slice(baseUrl.length)}${hash}`);
  const moved = movedAnchor(address, redirects);
  if (!moved || location.href !== href) return;
  const target = new URL(moved.replace(/^\//, baseUrl), href);
  if (target.origin === location.origin) target.search = search;
  location.replace(target);
}
