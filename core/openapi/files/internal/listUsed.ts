import { isObject, objectsIn, type JsonObject } from '../../contract/json';
import { findTarget, pathOfRef, refOfMapping } from '../../contract/resolve';
import type { OpenApiDocument } from '../../contract/types';
import { kindOfChild, refOf, type Visit } from '../walk';

/**
 * Everything in the document that can be reached from `starts`, by nesting or by name. In the
 * objects of `visits`, extensions and examples lead nowhere, and nor does the list of components.
 */
export function listReachable(
  document: OpenApiDocument,
  starts: unknown[],
  visits: Visit[] = [],
): Set<unknown> {
  const { schemas = {}, securitySchemes = {} } = document.components ?? {};
  const reached = new Set<unknown>(starts);
  const visitOf = new Map<unknown, Visit>(visits.map((visit) => [visit.node, visit]));
  const subtypes = new Map<unknown, unknown[]>();
  for (const schema of Object.values(schemas)) {
    for (const base of (typeof schema === 'object' && schema.allOf) || []) {
      const parent = refOf(base) && findTarget(document, refOf(base) ?? '');
      if (parent) subtypes.set(parent, [...(subtypes.get(parent) ?? []), schema]);
    }
  }

  function follow(ref: string): void {
    reached.add(findTarget(document, ref));
    // A $ref into a component needs the whole of it to stay.
    if (pathOfRef(ref)?.[0] === 'components')
      reached.add(findTarget(document, ref.split('/').slice(0, 4).join('/')));
  }

  for (const node of reached) {
    if (typeof node !== 'object' || node === null) continue;
    const visit = visitOf.get(node);
    for (const [key, child] of Object.entries(node)) {
      if (typeof child !== 'object' || child === document.components) continue;
      if (!visit || kindOfChild(visit, key)?.name) reached.add(child);
    }
    if (!isObject(node)) continue;
    for (const ref of [node.$ref, node.$dynamicRef]) if (typeof ref === 'string') follow(ref);
    if (isObject(node.discriminator)) {
      const { mapping, defaultMapping } = node.discriminator;
      const targets = [...Object.values(mapping ?? {}), defaultMapping];
      targets.forEach((target) => follow(refOfMapping(String(target))));
      subtypes.get(node)?.forEach((subtype) => reached.add(subtype));
    }
    if (Array.isArray(node.security)) {
      const names = [...objectsIn(node.security)].flatMap((way) => Object.keys(way));
      names.forEach((name) => reached.add(securitySchemes[name]));
    }
  }
  return reached;
}

export const nodesOfKind = (visits: Visit[], name: string): JsonObject[] =>
  visits.filter(({ kind }) => kind.name === name).map(({ node }) => node);

/** The tags that an operation has, and those above them. */
export function listUsedTags(document: OpenApiDocument, visits: Visit[]): Set<unknown> {
  const names = new Set<unknown>(
    nodesOfKind(visits, 'Operation').flatMap(({ tags }) => tags ?? []),
  );
  const parents = new Map<unknown, unknown>(document.tags?.map((tag) => [tag.name, tag.parent]));
  for (const name of names) names.add(parents.get(name) ?? name);
  return names;
}

/** The OAuth scopes that an operation, or the document as a whole, asks for. */
export const listUsedScopes = (visits: Visit[]): Set<unknown> =>
  new Set(nodesOfKind(visits, 'SecurityRequirement').flatMap((way) => Object.values(way).flat()));
