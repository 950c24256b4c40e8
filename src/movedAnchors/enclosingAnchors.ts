/** The anchors that a field's lies under, from its parent out to its entry. Others have none. */
export function enclosingAnchors(anchor: string): string[] {
  const entryEnd = anchor.indexOf('--');
  if (entryEnd < 0) return [];
  return [...anchor.matchAll(/-+/g)]
    .filter(({ index }) => index >= entryEnd)
    .map(({ index }) => anchor.slice(0, index))
    .reverse();
}
