import { InputError } from '../../problems/InputError';
import { objectsIn } from './json';
import type { Contract, Reference } from './types';

const anchorsByDocument = new WeakMap<object, Map<string, unknown>>();

/** What a $ref of a bundled contract points at: a JSON pointer, or a schema's $anchor. */
export function lookUp(contract: Contract, ref: string): unknown {
  const target = findTarget(contract.document, ref);
  if (target === undefined)
    throw new InputError(`${contract.name}: $ref "${ref}" points at nothing.`);
  return target;
}

export function findTarget(document: object, ref: string): unknown {
  const path = pathOfRef(ref);
  return path ? path.reduce(step, document) : anchorsOf(document).get(fragmentOf(ref));
}

/** The keys that lead to a $ref's target, or undefined if it names an $anchor. */
export function pathOfRef(ref: string): string[] | undefined {
  const fragment = fragmentOf(ref);
  if (fragment !== '' && !fragment.startsWith('/')) return undefined;
  return fragment
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** A discriminator may give a schema's name in place of a $ref. */
export function refOfMapping(target: string): string {
  return target.includes('#') ? target : `#/components/schemas/${target}`;
}

/** Follows a reference to anything but a schema. A description beside the $ref wins. */
export function resolve<T extends object>(contract: Contract, node: T | Reference): T {
  if (!('$ref' in node)) return node;
  const { $ref, ...beside } = node as Reference;
  return { ...resolve(contract, lookUp(contract, $ref) as T | Reference), ...beside };
}

const fragmentOf = (ref: string): string => ref.slice(ref.indexOf('#') + 1);

function step(node: unknown, key: string): unknown {
  if (typeof node !== 'object' || node === null) return undefined;
  const name = Object.hasOwn(node, key) ? key : decode(key);
  return Object.hasOwn(node, name) ? (node as Record<string, unknown>)[name] : undefined;
}

function decode(key: string): string {
  try {
    return decodeURIComponent(key);
  } catch {
    return key;
  }
}

function anchorsOf(document: object): Map<string, unknown> {
  const known = anchorsByDocument.get(document);
  if (known) return known;
  const anchors = new Map<string, unknown>();
  for (const node of objectsIn(document)) {
    for (const anchor of [node.$anchor, node.$dynamicAnchor]) {
      if (typeof anchor === 'string') anchors.set(anchor, node);
    }
  }
  anchorsByDocument.set(document, anchors);
  return anchors;
}
