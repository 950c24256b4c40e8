import { anchorPart } from './contract/anchors';

/** The anchor of an entry's section, such as `body`, or of the field that `names` lead to in it. */
export function anchorWithin(parent: string, section: string, ...names: string[]): string {
  return [`${parent}--${section}`, ...names.map(anchorPart)].join('-');
}

/** Which of these entries an anchor lies in. It is also inlined into pages, so it stands alone. */
export function entryOfAnchor(anchor: string, entries: string[]): string | undefined {
  return entries
    .filter((entry) => `${anchor}--`.startsWith(`${entry}--`))
    .sort()
    .pop();
}
