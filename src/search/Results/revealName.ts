import type { Hit } from '../../../core/search/answer';
import { partsOf, squash } from '../../../core/search/words';
import { nameOfEntry } from '../../place/history';
import { anchorTarget } from '../../scrolling/revealAnchor';

const pause = 100;
const mostPauses = 100;
/** Pixels to keep clear beyond the name. A banner may cover as many of the window's foot. */
const margin = 64;

/**
 * A hit lands on its heading, and a name such as `onLaunch` may stand a screen below that. Once
 * the hit's page has come and rests, this scrolls on to the name.
 */
export function revealName(query: string, { title, route = [], snippet }: Hit, href: string): void {
  const name = query.toLowerCase();
  const isInText =
    snippet.join('').toLowerCase().includes(name) &&
    !squash([...title, ...route].join('')).includes(squash(query));
  if (/\s/.test(query) || partsOf(query).length < 2 || !isInText) return;

  const address = new URL(href, location.href);
  let [pauses, lastTop] = [0, NaN];
  const timer = setInterval(() => {
    const start = address.hash ? anchorTarget(address.hash) : document.querySelector('main h1');
    // The router changes the address before the page, and the page names its entry on arrival.
    const top = (nameOfEntry() && start?.getBoundingClientRect().top) || NaN;
    const isHere = location.href === address.href;
    if (!isHere || top === lastTop || ++pauses > mostPauses) clearInterval(timer);
    if (isHere && start && top === lastTop) scrollToName(start, name);
    lastTop = top;
  }, pause);
}

function scrollToName(start: Element, name: string): void {
  const walker = document.createTreeWalker(start.closest('main') ?? start);
  walker.currentNode = start;
  for (let node; (node = walker.nextNode());) {
    if (/^H[1-6]$/.test(node.nodeName) && (node as Element).id) return;
    const holder = node.parentElement;
    const at = node instanceof Text ? node.data.toLowerCase().indexOf(name) : -1;
    // What a closed fold or another platform's tab holds has no box.
    if (at < 0 || !holder?.getClientRects().length) continue;
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + name.length);
    return scrollToRange(range, holder);
  }
}

/** A name in a sample has no element of its own to scroll into view. */
function scrollToRange(range: Range, holder: Element): void {
  for (let box: Element | null = holder; box?.closest('article'); box = box.parentElement) {
    const [name, frame] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    const past = (edge: 'right' | 'bottom'): number =>
      name[edge] > frame[edge] ? name[edge] - frame[edge] + margin : 0;
    box.scrollBy(past('right'), past('bottom'));
  }
  const { bottom } = range.getBoundingClientRect();
  if (bottom > innerHeight - margin) scrollBy(0, bottom - innerHeight * 0.7);
}
