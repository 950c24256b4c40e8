import { InputError } from '../../problems/InputError';
import type { Contract, Reference } from './types';

const anchorsByContract = new WeakMap<Contract, Map<string, unknown>>();

/** What a $ref of a bundled contract points at: a JSON pointer, or a schema's $anchor. */
export function lookUp(contract: Contract, ref: string): unknown {
  const fragment = ref.slice(ref.indexOf('#') + 1);
  const target =
    fragment === '' || fragment.startsWith('/')
      ? fragment.split('/').slice(1).reduce(step, contract.document)
      : anchorsOf(contract).get(fragment);
  if (target === undefined)
    throw new InputError(`${contract.name}: $ref "${ref}" points at nothing.`);
  return target;
}

/** Follows a reference to anything but a schema. A description beside the $ref wins. */
export function resolve<T extends object>(contract: Contract, node: T | Reference): T {
  if (!('$ref' in node)) return node;
  const { $ref, ...beside } = node as Reference;
  return { ...resolve(contract, lookUp(contract, $ref) as T | Reference), ...beside };
}

function step(node: unknown, segment: string): unknown {
  const children = (node ?? {}) as Record<string, unknown>;
  const unescape = (key: string): string => key.replaceAll('~1', '/').replaceAll('~0', '~');
  return children[unescape(segment)] ?? children[unescape(decodeURIComponent(segment))];
}

function anchorsOf(contract: Contract): Map<string, unknown> {
  let anchors = anchorsByContract.get(contract);
  if (!anchors) {
    const found = new Map<string, unknown>();
    JSON.stringify(contract.document, (_key, node) => {
      const anchor = node?.$anchor ?? node?.$dynamicAnchor;
      if (typeof anchor === 'string') found.set(anchor, node);
      return node;
    });
    anchorsByContract.set(contract, (anchors = found));
  }
  return anchors;
}
