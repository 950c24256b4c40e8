import { mapJson } from '../openapi/contract/json';
import { lookUp } from '../openapi/contract/resolve';
import type { Contract } from '../openapi/contract/types';

type Tree = Record<string, unknown>;

/** A copy without descriptions. A field that is named "description" has a schema, and so stays. */
export function withoutProse<Value>(node: Value): Value {
  return mapJson(node, (value, key) =>
    key === 'description' && typeof value === 'string' ? undefined : value,
  ) as Value;
}

/** A document that holds only what `root` refers to, each part in its own place. */
export function referencedParts(contract: Contract, root: unknown): Tree {
  const document: Tree = {};
  const seen = new Set<string>();

  function follow(value: unknown, key: string): unknown {
    const isReference = key === '$ref' || key === '$dynamicRef';
    if (!isReference || typeof value !== 'string' || seen.has(value)) return value;
    seen.add(value);
    const part = withoutProse(partAt(contract, value));
    if (part === undefined) return value;
    put(document, keysOf(value), part);
    mapJson(part, follow);
    return value;
  }

  mapJson(root, follow);
  return document;
}

/** An example may hold a "$ref" that is only data. */
function partAt(contract: Contract, ref: string): unknown {
  try {
    return lookUp(contract, ref);
  } catch {
    return undefined;
  }
}

/** A schema that is found by its $anchor may stand anywhere. */
function keysOf(ref: string): string[] {
  const fragment = ref.slice(ref.indexOf('#') + 1);
  if (!fragment.startsWith('/')) return ['x-anchored', fragment];
  return fragment
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function put(tree: Tree, [key = '', ...rest]: string[], part: unknown): void {
  if (key === '__proto__') return;
  if (rest.length === 0) tree[key] = part;
  else put((Object.hasOwn(tree, key) ? tree[key] : (tree[key] = {})) as Tree, rest, part);
}
