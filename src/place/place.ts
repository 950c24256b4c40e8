import { focusWithoutScrolling } from '../scrolling/revealAnchor';
import { addressOfElement, elementAt, passing, type ElementAddress } from './elementAddress';
import { boxes, elementAtLine, readingLine } from './reading';

/** An element, and how far below the top of the window or of its box it stands. */
type Spot = [element: ElementAddress, offset: number];

/** Where a reader is in a page. It holds when what stands above has changed its height. */
export interface Place {
  /** Absent at the very top. */
  spot?: Spot;
  folds: ElementAddress[];
  /** Another version may have the same tab at another position. */
  tabs: [list: ElementAddress, position: number, label: string][];
  /** The control that has the focus, if it is on screen. */
  focus?: ElementAddress;
  boxes: [box: ElementAddress, spot: Spot, left: number][];
}

const tabs = '[data-example][aria-pressed=true], [role=tab][aria-selected=true]';

const all = <Found extends Element>(selector: string): Found[] =>
  [...document.querySelectorAll<Found>(`#content main :is(${selector})`)].filter(
    (element) => !element.closest(passing),
  );

const topOf = (element?: Element): number => element?.getBoundingClientRect().top ?? 0;

function spotIn(root: Element, line: number, box?: Element): Spot {
  const element = elementAtLine(root, topOf(box) + line);
  return [addressOfElement(element), topOf(element) - topOf(box)];
}

function tabOf(tab: Element): Place['tabs'][number] {
  const list = tab.parentElement as Element;
  return [addressOfElement(list), [...list.children].indexOf(tab), tab.textContent];
}

function tabAt([list, position, label]: Place['tabs'][number]): Element | undefined {
  const tabs = [...(elementAt(list)?.children ?? [])];
  return [tabs[position], ...tabs].find((tab) => tab?.textContent === label);
}

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export function readPlace(): Place {
  const content = document.getElementById('content');
  return {
    spot: content && scrollY > 0 ? spotIn(content, readingLine) : undefined,
    folds: all('details[open]').map(addressOfElement),
    tabs: all(`:is(${tabs}):not(:first-child)`).map(tabOf),
    focus: all(':focus').filter(isOnScreen).map(addressOfElement)[0],
    boxes: all(boxes)
      .filter(({ scrollTop, scrollLeft }) => scrollTop > 0 || scrollLeft > 0)
      .map((box) => [
        addressOfElement(box),
        spotIn(box, box.clientHeight / 2, box),
        box.scrollLeft,
      ]),
  };
}

/** Opens the place's folds and chooses its tabs, and undoes any others. */
export function arrange(place: Place): void {
  const open = new Set(place.folds.map(elementAt));
  for (const fold of all<HTMLDetailsElement>('details')) fold.open = open.has(fold);
  const chosen = place.tabs.map(tabAt);
  for (const tab of all(tabs)) {
    const siblings = [...(tab.parentElement?.children ?? [])];
    const wanted = siblings.find((one) => chosen.includes(one)) ?? siblings[0];
    if (wanted !== tab) (wanted as HTMLElement).click();
  }
}

/** Has the next Tab go on from the place. False while what had the focus is not yet in the page. */
export function focusPlace({ focus, spot, boxes: [box] }: Place): boolean {
  const control = focus && (elementAt(focus) as HTMLElement | undefined);
  const read = (box?.[1] ?? spot)?.[0];
  const target = control ?? (read ? (elementAt(read) as HTMLElement | undefined) : null);
  if (target && target.tabIndex >= 0) target.focus({ preventScroll: true });
  else focusWithoutScrolling(target ?? null);
  // At the very top, it goes on from the start of the page.
  if (target === null) focusWithoutScrolling(document.body);
  return focus ? control !== undefined : target !== undefined;
}

/** Whether this page has what the reader was at. */
export const hasPlace = ({ spot }: Place): boolean => !spot || elementAt(spot[0]) !== undefined;

export function scrollToPlace({ spot, boxes: inBoxes }: Place): void {
  for (const [address, [inner, offset], left] of inBoxes) {
    const [box, element] = [elementAt(address), elementAt(inner)];
    if (box && element) box.scrollTo(left, box.scrollTop + topOf(element) - topOf(box) - offset);
  }
  const element = spot && elementAt(spot[0]);
  if (!spot) scrollTo({ top: 0, behavior: 'instant' });
  else if (element) scrollBy({ top: topOf(element) - spot[1], behavior: 'instant' });
}
