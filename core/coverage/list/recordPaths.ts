export interface Tree<Leaf> {
  [key: string]: Leaf | Tree<Leaf>;
}

/** The keys are the project's own or those of a checked fields file, so none is `__proto__`. */
export function setPath<Leaf>(tree: Tree<Leaf>, keys: string[], value: Leaf): void {
  const parent = keys
    .slice(0, -1)
    .reduce(
      (node, key) => (Object.hasOwn(node, key) ? node[key] : (node[key] = {})) as Tree<Leaf>,
      tree,
    );
  parent[keys.at(-1) ?? ''] = value;
}

/** No field's name has more steps. */
export const mostSteps = 12;

/** Calls `visit` with the dotted path of each value in a tree. Its keys may be dotted themselves. */
export function eachLeaf(
  tree: object,
  visit: (path: string, value: unknown) => void,
  prefix = '',
  depth = 1,
): void {
  for (const [key, value] of Object.entries(tree)) {
    const isBranch = typeof value === 'object' && value !== null && !Array.isArray(value);
    if (isBranch && depth < mostSteps) eachLeaf(value, visit, `${prefix}${key}.`, depth + 1);
    else visit(prefix + key, value);
  }
}
