/** The id of the element or of an ancestor, and the positions of the children that lead down to it. */
export type ElementAddress = [id: string, ...steps: number[]];

/** Run and an enlarged sample add these, and they are gone after a reload. */
export const passing = '.code-slot, .code-gap';

export const childrenOf = (parent: Element): Element[] =>
  [...parent.children].filter((child) => !child.matches(passing));

/** The page's article stands for the empty id. */
export const article = (): Element | null => document.querySelector('#content article');

export function addressOfElement(element: Element): ElementAddress {
  const parent = element.parentElement;
  if (element.id || element === article() || !parent) return [element.id];
  return [...addressOfElement(parent), childrenOf(parent).indexOf(element)];
}

export function elementAt([id, ...steps]: ElementAddress): Element | undefined {
  const start = (id ? document.getElementById(id) : article()) ?? undefined;
  return steps.reduce((parent, step) => parent && childrenOf(parent)[step], start);
}
