import { escapePointerFragment } from '@redocly/openapi-core';

type Node = Record<string, unknown>;

/** Rewrites a $ref to an $id or the $self of the same file, which Redocly would take for a download. */
export function keepLocal(parsed: unknown): void {
  const pointersById = new Map<string, string>();
  const references: Node[] = [];

  function visit(value: unknown, pointer: string): void {
    if (typeof value !== 'object' || value === null) return;
    const node = value as Node;
    if (typeof node.$id === 'string') pointersById.set(node.$id, pointer);
    if (typeof node.$ref === 'string') references.push(node);
    if (typeof node.$self === 'string' && pointer === '#') pointersById.set(node.$self, pointer);
    for (const [key, child] of Object.entries(node)) {
      if (typeof child === 'object') visit(child, `${pointer}/${escapePointerFragment(key)}`);
    }
  }

  visit(parsed, '#');
  for (const node of references) {
    const [id = '', inner = ''] = String(node.$ref).split('#');
    const pointer = pointersById.get(id);
    if (pointer) node.$ref = inner === '' || inner.startsWith('/') ? pointer + inner : `#${inner}`;
  }
}
