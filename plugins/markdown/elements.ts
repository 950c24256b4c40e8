import type { Element, ElementContent, Nodes, Text } from 'hast';

export const text = (value: string): Text => ({ type: 'text', value });

export function element(tagName: string, children: ElementContent[]): Element {
  return { type: 'element', tagName, properties: {}, children };
}

export function isTag(node: Nodes | undefined, tagName: string): node is Element {
  return node?.type === 'element' && node.tagName === tagName;
}

export function classesOf(node: Nodes): string[] {
  const names = node.type === 'element' && node.properties.className;
  return Array.isArray(names) ? names.map(String) : [];
}

export const hasClass = (node: Nodes, name: string): boolean => classesOf(node).includes(name);

export const childElements = (node: Element): Element[] =>
  node.children.filter((child) => child.type === 'element');

export function textOf(node: Nodes | undefined): string {
  if (node?.type === 'text') return node.value;
  return node && 'children' in node ? node.children.map(textOf).join('') : '';
}

export const boldLine = (content: ElementContent[]): Element =>
  element('p', [element('strong', content)]);
