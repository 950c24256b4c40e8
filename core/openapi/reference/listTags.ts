import type { Entry } from '../contract/listEntries';
import type { Contract, Tag } from '../contract/types';

export interface ListedTag extends Tag {
  title: string;
  /** The titles of its tag group and its parents, from the outermost. */
  within: string[];
  /** The entries that stand under it, and those that have it as a further tag. */
  own: Entry[];
  others: Entry[];
}

const titleOf = (tag: Tag): string => tag['x-displayName'] ?? tag.summary ?? tag.name;

/** The tags that lead to these entries: group by group, and each parent before its children. */
export function listTags({ document }: Contract, entries: Entry[]): ListedTag[] {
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
    return [...(isShown ? [{ ...tag, title, within, own, others }] : []), ...children];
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
