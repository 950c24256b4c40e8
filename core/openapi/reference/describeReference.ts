import { anchorPart, kebab } from '../contract/anchors';
import { listEntries, type Entry } from '../contract/listEntries';
import type { Contract, Schema } from '../contract/types';
import type { LanguageId } from '../requests/languages';
import { ShapeReader } from '../schema/ShapeReader';
import type { Describing } from './describeBody';
import { describeRoot } from './describeFields';
import { describeServers } from './describeInfo';
import { describeSamples } from './describeSamples';
import { describeSections } from './describeSections';
import { describeAccess, describeScheme, schemesOf, securityAnchor } from './describeSecurity';
import { listTags, type ListedTag } from './listTags';
import type { EntryModel, Group, Html, Part, Reference, Section } from './model';
import { code, link, list, moreToRead, note, prose, type LinkResolver } from './prose';

export interface ReferenceOptions {
  links?: LinkResolver;
  language?: LanguageId;
  /** Set where a page shows several parts of one contract, each with the schemes that it uses. */
  part?: string;
}

/** Operations or events under their tags, and then the security schemes that they use. */
export function describeReference(
  contract: Contract,
  entries: Entry[],
  { links = String, language = 'curl', part }: ReferenceOptions = {},
): Reference {
  const page = { reader: new ShapeReader(contract), links };
  const { anchors } = page.reader;
  entries.forEach(({ anchor }) => anchors.claim(anchor));
  const tags = listTags(contract, entries).map((tag) => ({
    tag,
    anchor: anchors.claim(kebab(tag.name) || 'operations'),
  }));
  const schemesAt = anchors.claim(part ? `${securityAnchor}-${kebab(part)}` : securityAnchor);
  const groups = tags.map(({ tag, anchor }) => ({
    ...describeTag(tag, anchor, links),
    entries: tag.own.map((entry) => describeEntry(entry, page, language, `#${schemesAt}`)),
  }));
  return {
    parts: [],
    groups: [...groups, ...describeSchemes(entries, schemesAt, page)],
    appendix: appendixOf(page),
  };
}

export function describeTag(tag: ListedTag, anchor: string, links: LinkResolver): Group {
  return {
    title: tag.title,
    anchor,
    within: tag.within.join(' › ') || undefined,
    parts: [
      ...prose(tag.description, links),
      ...moreToRead(tag.externalDocs, links),
      ...list(tag.others.map((entry) => entryLink(entry, links))),
    ],
    entries: [],
  };
}

export function describeSchemes(entries: Entry[], anchor: string, page: Describing): Group[] {
  const { reader, links } = page;
  const fields = [...schemesOf(reader.contract, entries)].map((scheme) =>
    describeScheme(scheme, reader.anchors.claim(`${anchor}-${anchorPart(scheme[0])}`), links),
  );
  const parts: Part[] = [{ kind: 'fields', fields }];
  return fields.length > 0 ? [{ title: 'Security schemes', anchor, parts, entries: [] }] : [];
}

export const titleOf = ({ kind, name, summary = '', httpMethod }: Entry): string =>
  kind === 'event' ? name : summary.trim() || `${httpMethod} ${name}`;

export function entryLink(entry: Entry, links: LinkResolver): Html {
  const [title, route] = [titleOf(entry), `${entry.httpMethod} ${entry.name}`];
  const anchor = link(`#${entry.anchor}`, title, links);
  return entry.kind === 'event' || title === route ? anchor : `${anchor} ${code(route)}`;
}

/** The fields of one schema, with anchors under `anchor`. */
export function describeSchema(
  contract: Contract,
  schema: Schema,
  anchor: string,
  links: LinkResolver,
): Reference {
  const reader = new ShapeReader(contract);
  const parts = describeRoot(reader.read(schema, anchor, 'both'), links);
  return { parts, groups: [], appendix: appendixOf({ reader, links }) };
}

export function appendixOf({ reader, links }: Describing): Section[] {
  return reader.appendix().map(({ name, anchor, shape }) => ({
    title: name,
    anchor,
    parts: [...prose(shape.description, links), ...describeRoot(shape, links)],
  }));
}

export function describeEntry(
  entry: Entry,
  page: Describing,
  language: LanguageId,
  schemesHref: string,
): EntryModel {
  const { kind, method, anchor, deprecated, name, summary = '' } = entry;
  const { links, reader } = page;
  const { contract } = reader;
  const hasOwnServers = kind === 'operation' && entry.servers !== contract.document.servers;
  return {
    kind,
    method,
    anchor,
    deprecated,
    badges: entry.badges.map((badge) => badge.name),
    title: titleOf(entry),
    ...(kind === 'event' ? { name, target: summary } : { name: entry.operationId, target: name }),
    intro: [
      ...prose(entry.description, links),
      ...moreToRead(entry.externalDocs, links),
      ...describeCallbacks(entry, page),
      ...describeAccess(contract, entry, schemesHref),
      ...(hasOwnServers ? describeServers(entry.servers, links) : []),
    ],
    samples: describeSamples(contract, entry, links, language),
    sections: describeSections(entry, page),
  };
}

/** An operation and the callbacks that it sets up point to each other. */
function describeCallbacks(entry: Entry, { reader, links }: Describing): Part[] {
  const { callback } = entry;
  const own = listEntries(reader.contract, 'event')
    .filter((event) => event.callback?.of === entry)
    .map((event) => entryLink(event, links));
  return [
    callback && `Sent to ${code(callback.expression)} after ${entryLink(callback.of, links)}.`,
    own.length > 0 && `Callbacks: ${own.join(', ')}`,
  ].flatMap((html) => (html ? note(html) : []));
}
