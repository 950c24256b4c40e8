import { isObject, stringifyJson, type JsonObject } from '../../contract/json';
import { allEntries } from '../../contract/listEntries';
import { resolve } from '../../contract/resolve';
import type { Contract, OpenApiDocument, PathItem, PathItems } from '../../contract/types';
import { renameClashes, type Groups } from './renameClashes';

/**
 * Adds a contract's entries, each with its own servers and security, and its tags and components.
 * Returns the former name of each component that had to take `prefix`, by its new place.
 */
export function addContract(
  into: OpenApiDocument,
  contract: Contract,
  prefix: string,
): Map<string, string> {
  const from = structuredClone(contract.document);
  const renamed = renameClashes(from, into, prefix);
  const isSame = (a: unknown, b: unknown): boolean =>
    stringifyJson(a ?? []) === stringifyJson(b ?? []);
  for (const entry of allEntries({ ...contract, document: from })) {
    const { source = {}, servers, security, kind, callback } = entry;
    if (kind !== 'operation' || callback) continue;
    if (!isSame(servers, into.servers))
      source.servers = servers.length > 0 ? servers : [{ url: '/' }];
    if (!isSame(security, into.security)) source.security = security;
  }

  function addItems(ours: PathItems, theirs: PathItems = {}): void {
    for (const [name, item] of Object.entries(theirs)) {
      const known = ours[name];
      ours[name] = known ? { ...spreadOut(into, known), ...spreadOut(from, item) } : item;
    }
  }
  if (from.paths) addItems((into.paths ??= {}), from.paths);
  const events = from.webhooks ?? from['x-webhooks'];
  const eventsKey =
    (into.webhooks ?? (into['x-webhooks'] ? undefined : from.webhooks)) ? 'webhooks' : 'x-webhooks';
  if (events) addItems((into[eventsKey] ??= {}), events);

  for (const [kind, group] of Object.entries((from.components ?? {}) as Groups)) {
    const groups = (into.components ??= {}) as Groups;
    if (isObject(group)) groups[kind] = { ...groups[kind], ...group };
  }
  const tags = (from.tags ?? []).filter((tag) => !into.tags?.some(({ name }) => name === tag.name));
  if (tags.length > 0) into.tags = [...(into.tags ?? []), ...tags];
  for (const { name, tags: members } of from['x-tagGroups'] ?? []) {
    const group = into['x-tagGroups']?.find((one) => one.name === name);
    if (group) group.tags = [...new Set([...group.tags, ...members])];
    else (into['x-tagGroups'] ??= []).push({ name, tags: members });
  }
  // A $ref may lead into an extension of the root.
  for (const [key, value] of Object.entries(from).filter(([name]) => /^x-(?!webhooks$)/.test(name)))
    (into as unknown as JsonObject)[key] ??= value;
  const { title, description } = from.info;
  if (description && description !== into.info.description)
    into.info.description =
      `${into.info.description ?? ''}\n\n## ${title}\n\n${description}`.trim();
  return renamed;
}

/** A path's operations, each with what it took from the path, so that others can stand beside them. */
function spreadOut(document: OpenApiDocument, given: PathItems[string]): PathItem {
  const alone = { name: '', files: [], document: { ...document, paths: { '/': given } } };
  const { parameters, servers, summary, description, ...item } = resolve<PathItem>(alone, given);
  for (const entry of allEntries(alone).filter(({ kind }) => kind === 'operation')) {
    const { source = {} } = entry;
    if (parameters) source.parameters = entry.parameters;
    if (servers) source.servers ??= servers;
    if (summary) source.summary ??= summary;
    if (description) source.description ??= description;
  }
  return item;
}
