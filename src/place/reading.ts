import { anchorTarget } from '../scrolling/revealAnchor';
import { childrenOf } from './elementAddress';

/** How far down the window the reader's eye is. An anchor lands just above it. */
export const readingLine = 240;

/** A box that scrolls by itself, in which the reader has a place too. */
export const boxes = '[data-keeps-place]';

const unsplit = `p, pre, tr, summary, h1, h2, h3, h4, svg, .code, details:not([open]), ${boxes}`;

/** The innermost element of `root` that reaches below a line of the window. */
export function elementAtLine(root: Element, line: number): Element {
  const inner = childrenOf(root).find((child) => {
    const { bottom, height } = child.getBoundingClientRect();
    return height > 0 && bottom > line && !/sticky|fixed/.test(getComputedStyle(child).position);
  });
  if (!inner || inner.matches('thead')) return inner ? elementAfterHead(inner, line) : root;
  return inner.matches(unsplit) ? inner : elementAtLine(inner, line);
}

function elementAfterHead(head: Element, line: number): Element {
  return head.nextElementSibling ? elementAtLine(head.nextElementSibling, line) : head;
}

/** The element at the reader's eye, in our theme or in another. */
export function elementBeingRead(): Element | undefined {
  const content = document.getElementById('content') ?? document.querySelector('main');
  return content && scrollY > 0 ? elementAtLine(content, readingLine) : undefined;
}

/** Makes a change that may alter heights anywhere in the page, while what is being read holds still. */
export function holdingPlace(change: () => void): void {
  const element = elementBeingRead();
  const top = element?.getBoundingClientRect().top ?? 0;
  change();
  const moved = element?.isConnected ? element.getBoundingClientRect().top - top : 0;
  if (moved !== 0) scrollBy({ top: moved, behavior: 'instant' });
}

/** Which of these headings the reader is under. */
export function headingBeingRead<Heading extends Element>(
  headings: Heading[],
): Heading | undefined {
  const topOf = (heading: Element): number => heading.getBoundingClientRect().top;
  // The last headings of a page cannot be scrolled up to the line, so there the address decides.
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const chosen = headings.find((heading) => (heading as Element) === anchorTarget(location.hash));
  if (isAtEnd && chosen && topOf(chosen) >= readingLine) return chosen;
  // To measure a heading would lay out its entry, which the browser may have skipped.
  return headings.findLast((heading) =>
    [heading.closest('.entry') ?? heading, heading].every((one) => topOf(one) < readingLine),
  );
}
