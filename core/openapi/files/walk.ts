import { normalizeTypes, type NormalizedNodeType } from '@redocly/openapi-core';
import { isObject, type JsonObject } from '../contract/json';
import { findTarget, pathOfRef } from '../contract/resolve';
import { readable } from './grammar';

export type Kind = NormalizedNodeType;

export interface ScalarKind {
  name?: undefined;
  type?: string;
  enum?: string[];
  items?: ScalarKind;
  additionalProperties?: ScalarKind;
  minimum?: number;
}

/** An object or list of the specification, such as an Operation or a ParameterList. */
export interface Visit {
  node: JsonObject;
  kind: Kind;
  path: string[];
}

const rootKind = normalizeTypes(readable).Root as Kind;

/** What belongs under a key. Undefined where anything may stand, as in an example. */
export function kindOfChild({ node, kind }: Visit, key: string): Kind | ScalarKind | undefined {
  if (key === '$ref' && refOf(node) !== undefined) return undefined;
  const isExtension = kind.extensionsPrefix !== undefined && key.startsWith('x-');
  const declared = Object.hasOwn(kind.properties, key)
    ? kind.properties[key]
    : (kind.items ?? (isExtension ? undefined : kind.additionalProperties));
  return (typeof declared === 'function' ? declared(node[key], key) : declared) ?? undefined;
}

export const refOf = (node: unknown): string | undefined =>
  isObject(node) && typeof node.$ref === 'string' ? node.$ref : undefined;

/**
 * Each object of a bundled document once, parents first. The caller may change an object before
 * the walk enters it. What a $ref reaches outside the usual places comes last.
 */
export function* walk(document: object): Generator<Visit> {
  const seen = new Set<unknown>();
  const starts: Visit[] = [{ node: document as JsonObject, kind: rootKind, path: [] }];

  for (const start of starts) {
    const stack = [start];
    for (let visit = stack.pop(); visit; visit = stack.pop()) {
      const { node, kind, path } = visit;
      if (typeof node !== 'object' || node === null || seen.has(node)) continue;
      seen.add(node);
      yield visit;

      const ref = refOf(node);
      if (ref) {
        const target = findTarget(document, ref) as JsonObject;
        starts.push({ node: target, kind, path: pathOfRef(ref) ?? path });
      }
      for (const key of Object.keys(node).reverse()) {
        const child = kindOfChild(visit, key);
        if (child?.name)
          stack.push({ node: node[key] as JsonObject, kind: child, path: [...path, key] });
      }
    }
  }
}

/** Takes the entries that `isUnwanted` picks out of an object or a list, in place. */
export function removeFrom(
  node: object,
  isUnwanted: (value: unknown, key: string) => boolean,
): void {
  const keys = Object.entries(node).flatMap(([key, value]) =>
    isUnwanted(value, key) ? [key] : [],
  );
  for (const key of keys.reverse()) {
    if (Array.isArray(node)) node.splice(Number(key), 1);
    else Reflect.deleteProperty(node, key);
  }
}
