/**
 * The way to an element from the nearest anchor: so many levels up, so many siblings on, and then
 * down through these children. Anchors are stable, so it mostly holds in another version too.
 */
export type ElementAddress = [id: string, up: number, on: number, ...down: number[]];

/** Run, an enlarged sample and a link to a field add these, and they are gone after a reload. */
export const passing = '.code-slot, .code-gap, .field-trail';

export const childrenOf = (parent: Element): Element[] =>
  [...parent.children].filter((child) => !child.matches(passing));

/** The page's article stands for the empty id. */
export const article = (): Element | null => document.querySelector('#content article');

/** The heading that an element is or starts with, and how many levels down it is. */
function headingOf(element: Element | null, depth = 0): [id: string, depth: number] | undefined {
  if (!element || depth > 2) return undefined;
  if (element.id && /^H\d$/.test(element.tagName)) return [element.id, depth];
  return headingOf(element.firstElementChild, depth + 1);
}

export function addressOfElement(element: Element): ElementAddress {
  const parent = element.parentElement;
  if (element.id || element === article() || !parent) return [element.id, 0, 0];
  const siblings = childrenOf(parent);
  const position = siblings.indexOf(element);
  for (let on = 0; on <= position; on++) {
    const heading = headingOf(siblings[position - on] ?? null);
    if (heading) return [...heading, on];
  }
  // A field's fold comes last, however much is said above it.
  const isLastFold = element.matches('details') && position === siblings.length - 1;
  return [...addressOfElement(parent), isLastFold ? -1 : position];
}

export function elementAt([id, up, on, ...down]: ElementAddress): Element | undefined {
  let start = id ? document.getElementById(id) : article();
  for (let level = 0; level < up; level++) start = start?.parentElement ?? null;
  if (!start?.parentElement) return undefined;
  const siblings = on > 0 ? childrenOf(start.parentElement) : [start];
  return down.reduce<Element | undefined>(
    (parent, step) => parent && childrenOf(parent).at(step),
    siblings[siblings.indexOf(start) + on],
  );
}
