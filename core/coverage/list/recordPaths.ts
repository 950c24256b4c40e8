import type { Field } from '../fields';

export interface Tree<Leaf> {
  [key: string]: Leaf | Tree<Leaf>;
}

export const flagPath = ({ id }: Field): string => `coverage.userLinkVerify.${id}`;

/** Paths are the project's own, never a file's. */
export function setPath<Leaf>(tree: Tree<Leaf>, path: string, value: Leaf): void {
  const keys = path.split('.');
  const parent = keys.slice(0, -1).reduce((node, key) => (node[key] ??= {}) as Tree<Leaf>, tree);
  parent[keys.at(-1) ?? path] = value;
}

export function getPath(tree: unknown, path: string): unknown {
  return path.split('.').reduce((node, key) => (node as Tree<unknown> | undefined)?.[key], tree);
}
