import { isObject, objectsIn } from '../../contract/json';
import { findTarget, pathOfRef, refOfMapping } from '../../contract/resolve';
import type { OpenApiDocument } from '../../contract/types';
import { walk } from '../walk';

/** Everything in the document that can be reached from `starts`, by nesting or by name. */
export function listReachable(document: OpenApiDocument, starts: unknown[]): Set<unknown> {
  const { schemas = {}, securitySchemes = {} } = document.components ?? {};
  const reached = new Set<unknown>(starts);

  function follow(ref: string): void {
    reached.add(findTarget(document, ref));
    // A $ref into a component needs the whole of it to stay.
    if (pathOfRef(ref)?.[0] === 'components')
      reached.add(findTarget(document, ref.split('/').slice(0, 4).join('/')));
  }
  const subtypesOf = (parent: unknown): unknown[] =>
    Object.values(schemas).filter(
      (schema) =>
        typeof schema === 'object' &&
        schema.allOf?.some(
          (base) => isObject(base) && base.$ref && findTarget(document, base.$ref) === parent,
        ),
    );

  for (const node of reached) {
    if (typeof node !== 'object' || node === null) continue;
    Object.values(node).forEach((child) => typeof child === 'object' && reached.add(child));
    if (!isObject(node)) continue;
    for (const ref of [node.$ref, node.$dynamicRef]) if (typeof ref === 'string') follow(ref);
    if (isObject(node.discriminator)) {
      const { mapping, defaultMapping } = node.discriminator;
      const targets = [...Object.values(mapping ?? {}), defaultMapping];
      targets.forEach((target) => follow(refOfMapping(String(target))));
      subtypesOf(node).forEach((subtype) => reached.add(subtype));
    }
    if (Array.isArray(node.security)) {
      const names = [...objectsIn(node.security)].flatMap((way) => Object.keys(way));
      names.forEach((name) => reached.add(securitySchemes[name]));
    }
  }
  return reached;
}

/** The tags that an operation has, and those above them. */
export function listUsedTags(document: OpenApiDocument): Set<unknown> {
  const operations = [...walk(document)].filter(({ kind }) => kind.name === 'Operation');
  const names = new Set<unknown>(operations.flatMap(({ node }) => node.tags ?? []));
  for (const name of names) {
    const parent = document.tags?.find((tag) => tag.name === name)?.parent;
    if (parent !== undefined) names.add(parent);
  }
  return names;
}
