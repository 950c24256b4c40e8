import { escapePointerFragment, isAbsoluteUrl } from '@redocly/openapi-core';

type Node = Record<string, unknown>;

/** Rewrites two things that Redocly would take for downloads, although neither is needed as one. */
export function keepLocal(parsed: unknown): void {
  const pointersById = new Map<string, string>();
  const references: Node[] = [];

  function visit(value: unknown, pointer: string): void {
    if (typeof value !== 'object' || value === null) return;
    const node = value as Node;
    if (typeof node.$id === 'string') pointersById.set(node.$id, pointer);
    if (typeof node.$ref === 'string') references.push(node);
    // An example that lives on the web is left out.
    if (typeof node.externalValue === 'string' && isAbsoluteUrl(node.externalValue))
      delete node.externalValue;
    for (const [key, child] of Object.entries(node)) {
      if (typeof child === 'object') visit(child, `${pointer}/${escapePointerFragment(key)}`);
    }
  }

  visit(parsed, '#');
  // A $ref to the $id of a schema in the same file.
  for (const node of references) {
    const [id = '', inner = ''] = String(node.$ref).split('#');
    const pointer = pointersById.get(id);
    if (pointer) node.$ref = inner === '' || inner.startsWith('/') ? pointer + inner : `#${inner}`;
  }
}
