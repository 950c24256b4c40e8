import { isObject, objectsIn, type JsonObject } from '../../contract/json';
import { findTarget, refOfMapping } from '../../contract/resolve';
import type { Contract } from '../../contract/types';
import { refOf, removeFrom, walk, type Visit } from '../walk';
import { findInternal } from './findInternal';
import { listReachable, listUsedTags } from './listUsed';
import { scrubExamples } from './scrubExamples';

/** Removes whatever is marked `x-internal`, each mention of it, and what only it used. */
export function removeInternal(contract: Contract): void {
  const { document } = contract;
  if (![...objectsIn(document)].some((node) => node['x-internal'] === true)) return;
  const visits = [...walk(document)];
  const internal = findInternal(document, visits);
  const components = Object.values(document.components ?? {}).filter(isObject);

  // A component that nothing uses may be there for a page, so it stays with all that it uses.
  const body = (): object => ({ ...document, components: undefined });
  const usedBefore = listReachable(document, [body(), ...internal]);
  const standalone = components
    .flatMap((group) => Object.values(group))
    .filter((one) => !usedBefore.has(one));
  const tagsBefore = listUsedTags(document);
  const internalTags = (document.tags ?? []).filter((tag) => internal.has(tag));

  scrubExamples(contract, visits, internal);
  visits.forEach((visit) => removeMentions(visit, contract, internal));
  keepSharedParts(contract, internal);
  for (const node of objectsIn(document)) removeFrom(node, (child) => internal.has(child));

  const used = listReachable(document, [body(), ...standalone]);
  for (const group of components) removeFrom(group, (one) => isObject(one) && !used.has(one));
  const tagsAfter = listUsedTags(document);
  const emptied = [...tagsBefore].filter((name) => !tagsAfter.has(name));
  removeTags(contract, visits, new Set([...emptied, ...internalTags.map(({ name }) => name)]));
}

function removeMentions({ node, kind }: Visit, contract: Contract, internal: Set<unknown>): void {
  if (kind.name === 'Schema') {
    const names = internalFields(node, contract, internal);
    const lists = [node.required, ...Object.values(node.dependentRequired ?? {})];
    for (const list of lists.filter(Array.isArray)) removeFrom(list, (name) => names.has(name));
    removeFrom(node.dependentRequired ?? {}, (_needed, name) => names.has(name));
    if (names.size > 0) removeFrom(node, (list, key) => key === 'required' && `${list}` === '');
  }
  if (kind.name === 'MediaType' && isObject(node.schema)) {
    const names = internalFields(node.schema, contract, internal);
    removeFrom(node.encoding ?? {}, (_encoding, name) => names.has(name));
  }
  if (kind.name === 'Discriminator') {
    const isInternal = (target: unknown): boolean =>
      internal.has(findTarget(contract.document, refOfMapping(String(target))));
    removeFrom(node.mapping ?? {}, isInternal);
    if (isInternal(node.defaultMapping)) delete node.defaultMapping;
  }
}

/** The internal properties of a schema and of those that it extends. */
function internalFields(
  schema: JsonObject,
  contract: Contract,
  internal: Set<unknown>,
): Set<unknown> {
  const family = new Set<unknown>([schema]);
  const names = new Set<unknown>();
  for (const member of family) {
    if (!isObject(member)) continue;
    const ref = refOf(member);
    const bases = [ref && findTarget(contract.document, ref), member.allOf].flat();
    bases.forEach((base) => family.add(base));
    for (const [name, property] of Object.entries(member.properties ?? {})) {
      if (internal.has(property)) names.add(name);
    }
  }
  return names;
}

/** A $ref may lead into something that goes, or to a list's item that moves. It gets a copy. */
function keepSharedParts({ document }: Contract, internal: Set<unknown>): void {
  const leaving = objectsIn([...internal]);
  for (const list of [...objectsIn(document)].filter((one) => Array.isArray(one))) {
    if (list.some((item) => internal.has(item))) objectsIn(list).forEach((one) => leaving.add(one));
  }
  const copies = new Map<unknown, string>();
  for (const { node, kind } of [...walk(document)]) {
    const ref = refOf(node);
    const target = ref && findTarget(document, ref);
    if (internal.has(node) || !isObject(target) || !leaving.has(target)) continue;
    if (kind.name !== 'Schema') {
      delete node.$ref;
      Object.assign(node, { ...target, ...node });
      continue;
    }
    // A schema may contain itself, so it moves to the components.
    const name = copies.get(target) ?? `Shared-${copies.size + 1}`;
    copies.set(target, name);
    ((document.components ??= {}).schemas ??= {})[name] = target;
    node.$ref = `#/components/schemas/${name}`;
  }
}

function removeTags({ document }: Contract, visits: Visit[], names: Set<unknown>): void {
  for (const { node, kind } of visits) {
    if (kind.name === 'Operation' || kind.name === 'TagGroup')
      removeFrom(node.tags ?? [], (name) => names.has(name));
  }
  removeFrom(document.tags ?? [], (tag) => isObject(tag) && names.has(tag.name));
  removeFrom(document['x-tagGroups'] ?? [], (group) => isObject(group) && `${group.tags}` === '');
}
