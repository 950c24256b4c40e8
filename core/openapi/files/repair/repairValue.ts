import { exactNumber, isNumeric, isObject, type JsonObject } from '../../contract/json';
import { findTarget } from '../../contract/resolve';
import { refOf, type Kind, type ScalarKind } from '../walk';
import { completeObject } from './completeObject';
import type { Repair } from './repair';

/** The kinds that later code looks up when it meets a $ref. Any other is put in its place. */
const referable = new Set(
  'Schema Parameter Header RequestBody Response Example Link Callback PathItem SecurityScheme'.split(
    ' ',
  ),
);

/** The value as its kind demands it, or undefined if it has to be left out. */
export function repairValue(
  value: unknown,
  kind: Kind | ScalarKind,
  path: string[],
  repair: Repair,
): unknown {
  const repaired =
    kind.name === undefined
      ? repairScalar(value, kind, path, repair)
      : repairNode(value, kind, path, repair);
  if (repaired === undefined) repair.report(path, 'This cannot be read, and is left out.');
  return repaired;
}

function repairNode(value: unknown, kind: Kind, path: string[], repair: Repair): unknown {
  const ref = refOf(value);
  if (ref !== undefined) {
    const target = follow(value, repair.document);
    const { $ref, ...beside } = value as JsonObject;
    if (!referable.has(kind.name))
      return repairNode(isObject(target) ? { ...target, ...beside } : target, kind, path, repair);
    const isUsable = isObject(target)
      ? completeObject(target, kind.name)
      : kind.name === 'Schema' && typeof target === 'boolean';
    if (isUsable) return value;
    repair.report(path, `$ref "${$ref}" points at nothing that can stand here.`);
    const isKept = ['Schema', 'Response', 'RequestBody'].includes(kind.name);
    // By this comment a diff knows the schema from one that allows anything.
    const mark = kind.name === 'Schema' && { $comment: `Undefined: ${ref}` };
    return isKept
      ? { description: `The contract does not define \`${ref}\`.`, ...beside, ...mark }
      : undefined;
  }

  if (kind.items) return Array.isArray(value) ? value : isObject(value) ? [value] : undefined;
  if (isObject(value)) return completeObject(value, kind.name) ? value : undefined;
  if (kind.name === 'Schema' && typeof value === 'boolean') return value;
  // The name alone says that there is such a field, response or media type.
  if (!['Schema', 'Response', 'MediaType', 'Operation'].includes(kind.name)) return undefined;
  repair.report(path, 'This should be an object, and is read as an empty one.');
  return {};
}

/** What stands at the end of a chain of $refs. Bundling leaves only a broken one outside the file. */
function follow(value: unknown, document: object): unknown {
  const seen = new Set<unknown>();
  let node = value;
  for (let ref = refOf(node); ref !== undefined; ref = refOf(node)) {
    if (seen.has(node) || !ref.startsWith('#')) return undefined;
    seen.add(node);
    node = findTarget(document, ref);
  }
  return node;
}

function repairScalar(value: unknown, kind: ScalarKind, path: string[], repair: Repair): unknown {
  if (kind.enum) return kind.enum.find((one) => one.toLowerCase() === String(value).toLowerCase());
  switch (kind.type) {
    case 'string':
      if (typeof value === 'string') return value;
      return typeof value === 'object' ? undefined : repair.spell(value, path);
    case 'boolean':
      return [true, false].find((flag) => String(flag) === String(value));
    case 'number':
    case 'integer': {
      const number = typeof value === 'string' && value.trim() ? exactNumber(value) : value;
      // JSON has no infinity, so a download or the simulator would get such a limit as null.
      if (!isNumeric(number) || number === Infinity || number === -Infinity) return undefined;
      return number >= (kind.minimum ?? -Infinity) ? number : undefined;
    }
    case 'array': {
      const { items } = kind;
      const list = typeof value === 'string' ? [value] : value;
      if (!Array.isArray(list)) return undefined;
      if (!items) return list;
      return list
        .map((item, index) => repairValue(item, items, [...path, String(index)], repair))
        .filter((item) => item !== undefined);
    }
    case 'object': {
      const { additionalProperties: each } = kind;
      if (!isObject(value)) return undefined;
      if (!each) return value;
      const entries = Object.entries(value).map(([key, child]) => [
        key,
        repairScalar(child, each, [...path, key], repair) ?? '',
      ]);
      return Object.fromEntries(entries);
    }
    default:
      return value;
  }
}
