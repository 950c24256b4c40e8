import { say } from '../../texts/say';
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
import { describeAccess, describeScheme, schemesAnchorFor, schemesOf } from './describeSecurity';
import { listTags, type ListedTag } from './listTags';
import type {
  EntryAlone,
  EntryLink,
  EntryModel,
  Group,
  Html,
  Part,
  Reference,
  Section,
} from './model';
import { code, link, list, moreToRead, note, prose, type LinkResolver } from './prose';

export interface ReferenceOptions {
  links?: LinkResolver;
  language?: LanguageId;
  /** Set where a page shows several parts of one contract, each with the schemes that it uses. */
  part?: string;
  /** Makes it an overview, which only links to its entries. */
  isOverview?: boolean;
}

/** Operations or events under their tags, and then the security schemes that they use. */
export function describeReference(
  contract: Contract,
  entries: Entry[],
  { links = String, language = 'curl', part, isOverview }: ReferenceOptions = {},
): Reference {
  const page = { reader: new ShapeReader(contract), links };
  const { anchors } = page.reader;
  entries.forEach(({ anchor }) => anchors.claim(anchor));
  const tags = listTags(contract, entries).map((tag) => ({
    tag,
    anchor: anchors.claim(kebab(tag.name) || 'operations'),
  }));
  const schemesAt = anchors.claim(schemesAnchorFor(entries, part));
  const groups = tags.map(({ tag, anchor }): Group => {
    const group = describeTag(tag, anchor, links);
    const listed: Part = {
      kind: 'entries',
      entries: tag.own.map((entry) => ({ ...namingOf(entry), href: links(`#${entry.anchor}`) })),
    };
    if (isOverview) return { ...group, parts: [...group.parts, listed] };
    return {
      ...group,
      entries: tag.own.map((entry) => describeEntry(entry, page, language, `#${schemesAt}`)),
    };
  });
  return {
    parts: [],
    groups: [...groups, ...describeSchemes(entries, schemesAt, page)],
    appendix: appendixOf(page),
  };
}

/** One entry, complete in itself. `schemesHref` leads to the security schemes. */
export function describeAlone(
  contract: Contract,
  entry: Entry,
  { links = String, language = 'curl' }: ReferenceOptions,
  schemesHref: string,
): EntryAlone {
  const page = { reader: new ShapeReader(contract), links };
  page.reader.anchors.claim(entry.anchor);
  return { entry: describeEntry(entry, page, language, schemesHref), appendix: appendixOf(page) };
}

function describeTag(tag: ListedTag, anchor: string, links: LinkResolver): Group {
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

function describeSchemes(entries: Entry[], anchor: string, page: Describing): Group[] {
  const { reader, links } = page;
  const fields = [...schemesOf(reader.contract, entries)].map((scheme) =>
    describeScheme(scheme, reader.anchors.claim(`${anchor}-${anchorPart(scheme[0])}`), links),
  );
  const parts: Part[] = [{ kind: 'fields', fields }];
  return fields.length > 0 ? [{ title: say('Security schemes'), anchor, parts, entries: [] }] : [];
}

function namingOf(entry: Entry): Omit<EntryLink, 'href'> & Pick<EntryModel, 'name'> {
  const { kind, method, anchor, deprecated, name, summary = '' } = entry;
  const naming =
    kind === 'event'
      ? { title: name, name, target: summary }
      : {
          title: summary.trim() || `${entry.httpMethod} ${name}`,
          name: entry.operationId,
          target: name,
        };
  return { kind, method, anchor, deprecated, ...naming };
}

function entryLink(entry: Entry, links: LinkResolver): Html {
  const [title, route] = [namingOf(entry).title, `${entry.httpMethod} ${entry.name}`];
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

function appendixOf({ reader, links }: Describing): Section[] {
  return reader.appendix().map(({ name, anchor, shape }) => ({
    title: name,
    anchor,
    parts: [...prose(shape.description, links), ...describeRoot(shape, links)],
  }));
}

function describeEntry(
  entry: Entry,
  page: Describing,
  language: LanguageId,
  schemesHref: string,
): EntryModel {
  const { links, reader } = page;
  const { contract } = reader;
  const hasOwnServers = entry.kind === 'operation' && entry.servers !== contract.document.servers;
  return {
    ...namingOf(entry),
    badges: entry.badges.map((badge) => badge.name),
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
