import type { Element, ElementContent, Nodes, Root, Text } from 'hast';
import { fromParse5 } from 'hast-util-from-parse5';
import * as parse5 from 'parse5';

// The one HTML parser, and small ways to read and write its trees.

// hast-util-from-html would also note each node's place in the text, which doubles the time.
const options = { scriptingEnabled: false };

export const parsePage = (html: string): Root => fromParse5(parse5.parse(html, options)) as Root;

export const parseFragment = (html: string): ElementContent[] =>
  (fromParse5(parse5.parseFragment(html, options)) as Root).children as ElementContent[];

const fragments = new Map<string, ElementContent[]>();

/** As `parseFragment`, for a description that many pages repeat. Its nodes must stay unchanged. */
export function parseShared(html: string): ElementContent[] {
  const nodes = fragments.get(html) ?? parseFragment(html);
  fragments.set(html, nodes);
  return [...nodes];
}

export const text = (value: string): Text => ({ type: 'text', value });

export function element(
  tagName: string,
  children: ElementContent[],
  properties: Element['properties'] = {},
): Element {
  return { type: 'element', tagName, properties, children };
}

export function isTag(node: Nodes | undefined, tagName: string): node is Element {
  return node?.type === 'element' && node.tagName === tagName;
}

export function classesOf(node: Nodes): string[] {
  const names = node.type === 'element' && node.properties.className;
  return Array.isArray(names) ? names.map(String) : [];
}

export const childElements = (node: Element): Element[] =>
  node.children.filter((child) => child.type === 'element');

export function textOf(node: Nodes | undefined): string {
  if (node?.type === 'text') return node.value;
  return node && 'children' in node ? node.children.map(textOf).join('') : '';
}
