/** Old addresses and their new places. Paths are without the site's base path. */
export type Redirects = Record<string, string>;

/** The build writes the anchors' redirects here, so that no page has to carry them. */
export const movedAnchorsFile = 'moved-anchors.json';

export const withoutStar = (address: string): string => address.replace(/\*$/, '');

/** Where an anchor that its page no longer has now stands. The longest match decides. */
export function movedAnchor(address: string, redirects: Redirects): string | undefined {
  if (Object.hasOwn(redirects, address)) return redirects[address];
  const [match] = Object.entries(redirects)
    .filter(([from]) => from.endsWith('*') && address.startsWith(withoutStar(from)))
    .sort(([a], [b]) => b.length - a.length);
  if (!match) return undefined;
  const [from, to] = [withoutStar(match[0]), withoutStar(match[1])];
  // With "#get*" moved to "#get-one*", an address under the new name must not move again.
  if (to.startsWith(from) && address.startsWith(to)) return undefined;
  return match[1].endsWith('*') ? to + address.slice(from.length) : to;
}
