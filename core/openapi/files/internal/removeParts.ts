import { isObject, objectsIn, type JsonObject } from '../../contract/json';
import { findTarget } from '../../contract/resolve';
import type { OpenApiDocument } from '../../contract/types';
import { refOf, removeFrom, walk, type Visit } from '../walk';
import { exampleData, findInternal } from './findInternal';
import { listReachable, listUsedScopes, listUsedTags, nodesOfKind } from './listUsed';
import { removeMentions } from './removeMentions';
import { scrubExamples } from './scrubExamples';

export interface Removal {
  /** The walk of the document as it stands. */
  visits: Visit[];
  hidden: unknown[];
  /** Of the schemas that no operation used, those that stay for a page. By default, all. */
  keep?: (standalone: unknown[]) => unknown[];
}

/**
 * Takes parts out of a document, with each mention of them and all that only they used. Markers,
 * overlays and pages all hide through this. It returns the objects that it took for hidden.
 */
export function removeParts(
  document: OpenApiDocument,
  { visits, hidden, keep = (standalone) => standalone }: Removal,
): Set<unknown> {
  const internal = findInternal(document, visits, hidden);
  const usedBefore = listReachable(document, [document, ...objectsIn([...internal])], visits);
  const inHiddenParts = objectsIn(
    visits.map(({ node }) => node).filter((one) => internal.has(one)),
  );
  // Bundling puts a schema's keywords in the place of an extension's $ref to it.
  const isInExtension = (schema: unknown): boolean =>
    Object.values(schema ?? {}).some((part) => inHiddenParts.has(part) && !internal.has(part));
  const schemas = Object.values(document.components?.schemas ?? {});
  const kept = keep(schemas.filter((one) => !usedBefore.has(one) && !isInExtension(one)));
  const hiddenTags = (document.tags ?? []).filter((tag) => internal.has(tag));
  const [tagsBefore, scopesBefore] = [listUsedTags(document, visits), listUsedScopes(visits)];

  scrubExamples(document, visits, internal);
  visits.forEach((visit) => removeMentions(visit, document, internal));
  keepSharedParts(document, visits, internal);
  for (const node of objectsIn(document)) removeFrom(node, (child) => internal.has(child));

  const staying = [document, ...kept.filter((one) => !internal.has(one))];
  const usedAfter = listReachable(document, staying, visits);
  for (const group of Object.values(document.components ?? {}).filter(isObject))
    removeFrom(group, (one) => isObject(one) && !usedAfter.has(one));
  const left = [...walk(document)];
  removeDanglingRefs(document, left);
  const [tagsAfter, scopesAfter] = [listUsedTags(document, left), listUsedScopes(left)];
  const emptied = [...tagsBefore].filter((name) => !tagsAfter.has(name));
  removeTags(document, left, new Set([...emptied, ...hiddenTags.map(({ name }) => name)]));
  for (const { flows } of nodesOfKind(left, 'SecurityScheme')) {
    for (const { scopes = {} } of Object.values(flows ?? {}))
      removeFrom(scopes, (_meaning, name) => scopesBefore.has(name) && !scopesAfter.has(name));
  }
  return internal;
}

/** A $ref may lead into something that goes, or to a list's item that moves. It gets a copy. */
function keepSharedParts(document: OpenApiDocument, visits: Visit[], internal: Set<unknown>): void {
  const leaving = objectsIn([...internal]);
  for (const list of [...objectsIn(document)].filter((one) => Array.isArray(one))) {
    if (list.some((item) => internal.has(item))) objectsIn(list).forEach((one) => leaving.add(one));
  }
  // A $ref to a field of a component must not keep the rest of that component, or its name.
  const unwanted = new Set([...leaving].map(refOf));
  for (const { node } of visits) if (!leaving.has(node)) unwanted.delete(refOf(node));
  const isBorrowed = (ref: string): boolean => unwanted.has(ref.split('/').slice(0, 4).join('/'));

  const copies = new Map<unknown, string>();
  let count = 0;
  for (const { node, kind } of visits) {
    const ref = refOf(node);
    const target = ref && findTarget(document, ref);
    if (!ref || internal.has(node) || !isObject(target)) continue;
    if (!leaving.has(target) && !(isBorrowed(ref) && !leaving.has(node))) continue;
    if (kind.name !== 'Schema') {
      delete node.$ref;
      Object.assign(node, { ...target, ...node });
      continue;
    }
    // A schema may contain itself, so it moves to the components.
    const schemas = ((document.components ??= {}).schemas ??= {});
    let name = copies.get(target);
    while (name === undefined || (schemas[name] ?? target) !== target) name = `Shared-${++count}`;
    copies.set(target, name);
    schemas[name] = target;
    node.$ref = `#/components/schemas/${name}`;
  }
}

/** An extension may still refer to what has gone. */
function removeDanglingRefs(document: OpenApiDocument, visits: Visit[]): void {
  const data = objectsIn(visits.flatMap(exampleData));
  const isDangling = (child: unknown): boolean => {
    const ref = refOf(child);
    return (
      ref !== undefined && !data.has(child as JsonObject) && findTarget(document, ref) === undefined
    );
  };
  const described = new Set<unknown>(visits.map(({ node }) => node));
  for (const node of objectsIn(document))
    removeFrom(node, (child) => !described.has(child) && isDangling(child));
}

function removeTags(document: OpenApiDocument, visits: Visit[], names: Set<unknown>): void {
  for (const { node, kind } of visits) {
    if (kind.name === 'Operation' || kind.name === 'TagGroup')
      removeFrom(node.tags ?? [], (name) => names.has(name));
  }
  removeFrom(document.tags ?? [], (tag) => isObject(tag) && names.has(tag.name));
  removeFrom(document['x-tagGroups'] ?? [], (group) => isObject(group) && `${group.tags}` === '');
}
