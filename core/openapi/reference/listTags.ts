import pluralize from 'pluralize';
import { groupOf } from '../../resources/infer/groupOf';
import { kebab } from '../contract/anchors';
import { listEntries, type Entry } from '../contract/listEntries';
import { readable, readableAmong } from '../contract/readable';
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

/** Such as `pets`, `admin.users` and `PetOwners`, but not `PayPal` or `iOS`. */
const isFromCode = (name: string): boolean =>
  /^[a-z][\w.-]*$|^[A-Z]\w*[a-z\d](_\w+|[A-Z][a-z]+s|Controller|Api|API)$|^[A-Za-z]+\d{3,}[A-Z]\w+$/.test(
    name,
  ) && !/^[a-z][A-Z]/.test(name);

/** The titles of tags whose names come from code. */
function titlesFromCode(tags: string[]): Map<string, string> {
  const names = tags.filter(isFromCode);
  const titles = names.length === tags.length ? readableAmong(names) : names.map(readable);
  return new Map(names.map((name, index) => [name, titles[index] ?? name]));
}

const methodOrder = ['get', 'post', 'put', 'patch'];

/** A collection, then one of its records, then what lies under that. A delete ends each of them. */
function inReadingOrder(entries: Entry[]): Entry[] {
  const keyOf = ({ name, method }: Entry): string =>
    `${name.replace(/\{[^}]*\}/g, '')}\0${methodOrder.includes(method) ? methodOrder.indexOf(method) : 9}`;
  return entries.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}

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
  const titles = operations.map(
    (one) => readable(groupOf(contract, one).replace(/[/_-]v\d+\b/g, '')) || tag.title,
  );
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
      own: inReadingOrder(own),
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

  const fromCode = titlesFromCode([...tags.keys()]);
  const visited = new Set<Tag>();
  function visit(tag: Tag | undefined, within: string[]): ListedTag[] {
    if (!tag || visited.has(tag)) return [];
    visited.add(tag);
    const title = tag['x-displayName'] ?? tag.summary ?? fromCode.get(tag.name) ?? tag.name;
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
