import pluralize from 'pluralize';
import { groupOf } from '../../resources/infer/groupOf';
import { capitalised, inWords, kebab } from '../contract/anchors';
import { listEntries, type Entry } from '../contract/listEntries';
import type { Contract, Tag } from '../contract/types';

export interface ListedTag extends Tag {
  title: string;
  anchor: string;
  /** The anchor of the tag that it was divided from, if that has no heading of its own. */
  tagAnchor?: string;
  /** The titles of its tag group and its parents, from the outermost. */
  within: string[];
  /** The entries that stand under it, and those that have it as a further tag. */
  own: Entry[];
  others: Entry[];
}

const titleOf = (tag: Tag): string => tag['x-displayName'] ?? tag.summary ?? tag.name;

/** A tag of this many operations is easy to read, even if it holds most of a contract. */
const mostInOneTag = 20;

/** The groups that lead to these entries: their tags, or their resources where tags do not help. */
export function listTags(contract: Contract, entries: Entry[]): ListedTag[] {
  return declaredTags(contract, entries).flatMap((tag) => byResource(contract, tag) ?? tag);
}

function byResource(contract: Contract, tag: ListedTag): ListedTag[] | undefined {
  const operations = tag.own.filter(({ kind }) => kind === 'operation');
  const isUntagged = operations.every(({ source }) => !source?.tags?.length);
  const holdsMost =
    operations.length > Math.max(mostInOneTag, listEntries(contract, 'operation').length / 2);
  if (!isUntagged && !holdsMost) return undefined;

  const groups = new Map<string, Entry[]>();
  const titles = operations.map((one) => capitalised(inWords(groupOf(contract, one))) || tag.title);
  for (const [index, entry] of operations.entries()) {
    // /account belongs with /accounts.
    const [own = '', plural] = [titles[index], pluralize(titles[index] ?? '')];
    const title = titles.includes(plural) ? plural : own;
    groups.set(title, [...(groups.get(title) ?? []), entry]);
  }
  if (groups.size < 2 || groups.size === operations.length) return undefined;

  const rest = { ...tag, own: tag.own.filter(({ kind }) => kind !== 'operation') };
  const keepsHeading = tag.description ?? tag.externalDocs ?? [...rest.own, ...rest.others][0];
  const resources = [...groups]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([title, own], index) => ({
      name: title,
      title,
      anchor: `${tag.anchor}--${kebab(title)}`,
      tagAnchor: index === 0 && !keepsHeading ? tag.anchor : undefined,
      within: tag.within,
      own,
      others: [],
    }));
  return keepsHeading ? [rest, ...resources] : resources;
}

/** Group by group, and each parent before its children. */
function declaredTags({ document }: Contract, entries: Entry[]): ListedTag[] {
  const { tags: declared = [], 'x-tagGroups': groups = [] } = document;
  const tags = new Map(declared.map((tag) => [tag.name, tag]));
  for (const name of entries.flatMap((entry) => entry.tags)) {
    if (!tags.has(name)) tags.set(name, { name });
  }

  const visited = new Set<Tag>();
  function visit(tag: Tag | undefined, within: string[]): ListedTag[] {
    if (!tag || visited.has(tag)) return [];
    visited.add(tag);
    const title = titleOf(tag);
    const children = [...tags.values()]
      .filter(({ parent }) => parent === tag.name)
      .flatMap((child) => visit(child, [...within, title]));
    const tagged = entries.filter((entry) => entry.tags.includes(tag.name));
    const own = tagged.filter((entry) => entry.tag === tag.name);
    const others = tagged.filter((entry) => entry.tag !== tag.name);
    const isShown = tagged.length > 0 || (children.length > 0 && Boolean(tag.description));
    const anchor = kebab(tag.name) || 'operations';
    return [...(isShown ? [{ ...tag, title, anchor, within, own, others }] : []), ...children];
  }

  const all = [...tags.values()];
  return [
    ...groups.flatMap((group) => group.tags.flatMap((name) => visit(tags.get(name), [group.name]))),
    // The second pass reaches tags whose parents form a circle.
    ...[...all.filter(({ parent = '' }) => !tags.has(parent)), ...all].flatMap((tag) =>
      visit(tag, []),
    ),
  ];
}
