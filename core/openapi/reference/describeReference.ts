import { say } from '../../texts/say';
import { anchorPart } from '../contract/anchors';
import { listEntries, type Entry } from '../contract/listEntries';
import { kindBesideObjects, type ApiObject } from '../contract/objects/listObjects';
import type { Contract, Schema } from '../contract/types';
import type { LanguageId } from '../requests/languages';
import { ShapeReader, type ObjectsShown } from '../schema/ShapeReader';
import type { Describing } from './describeBody';
import { describeRoot } from './describeFields';
import { describeServers } from './describeInfo';
import { describeObject } from './describeObject';
import { describeSamples } from './describeSamples';
import { describeSections } from './describeSections';
import { describeAccess, describeScheme, schemesAnchorFor, schemesOf } from './describeSecurity';
import { listTags, type ListedTag } from './listTags';
import type { EntryAlone, EntryModel, Group, Html, Part, Reference, Section } from './model';
import { linksTo, namingOf } from './namingOf';
import { placeObjects } from './placeObjects';
import { code, link, list, moreToRead, note, prose, type LinkResolver } from './prose';
import { isProse } from './titleOf';

export interface ReferenceOptions {
  links?: LinkResolver;
  language?: LanguageId;
  /** Set where a page shows several parts of one contract, each with the schemes that it uses. */
  part?: string;
  /** Makes it an overview, which only links to its entries. */
  isOverview?: boolean;
  /** Set where the site has pages for the contract's objects. */
  objects?: ObjectsShown;
}

/** Operations or events under their tags, the security schemes that they use, and the objects. */
export function describeReference(
  contract: Contract,
  entries: Entry[],
  options: ReferenceOptions = {},
): Reference {
  const { links = String, language = 'curl', part, isOverview, objects = 'unnamed' } = options;
  const page = { reader: new ShapeReader(contract, objects), links };
  const { anchors } = page.reader;
  entries.forEach(({ anchor }) => anchors.claim(anchor));
  const tags = listTags(contract, entries);
  const headings = tags.map((tag) => ({
    tag,
    tagAnchor: tag.tagAnchor && anchors.claim(tag.tagAnchor),
    anchor: anchors.claim(tag.anchor),
  }));
  const schemesAt = anchors.claim(schemesAnchorFor(entries, part));
  const listsObjects =
    objects !== 'unnamed' && entries.some(({ kind }) => kind === kindBesideObjects(contract));
  const places = listsObjects ? placeObjects(contract, tags) : undefined;
  const groups = headings.map(({ tag, ...at }): Group => {
    const listed = [...(places?.leading(tag) ?? []), ...(isOverview ? tag.own : [])];
    const shown = isOverview ? [] : tag.own;
    return {
      ...at,
      title: tag.title,
      within: tag.within.join(' › ') || undefined,
      parts: [...describeTag(tag, page), ...linksTo(contract, listed, links)],
      entries: shown.map((entry) => describeEntry(entry, page, language, `#${schemesAt}`)),
    };
  });
  const others = linksTo(contract, places?.others ?? [], links).map((listed): Group => ({
    title: say('Objects'),
    anchor: anchors.claim('objects'),
    parts: [listed],
    entries: [],
  }));
  return {
    parts: [],
    groups: [...groups, ...describeSchemes(entries, schemesAt, page), ...others],
    appendix: appendixOf(page),
  };
}

/** One entry or object, on its own. `schemesHref` leads to the security schemes. */
export function describeAlone(
  contract: Contract,
  one: Entry | ApiObject,
  { links = String, language = 'curl', objects }: ReferenceOptions,
  schemesHref: string,
): EntryAlone {
  const page = { reader: new ShapeReader(contract, objects), links };
  page.reader.anchors.claim(one.anchor);
  const entry =
    'schema' in one ? describeObject(one, page) : describeEntry(one, page, language, schemesHref);
  return { entry, appendix: appendixOf(page) };
}

function describeTag(tag: ListedTag, page: Describing): Part[] {
  return [
    ...prose(tag.description, page.links),
    ...moreToRead(tag.externalDocs, page.links),
    ...list(tag.others.map((entry) => entryLink(entry, page))),
  ];
}

function describeSchemes(entries: Entry[], anchor: string, page: Describing): Group[] {
  const { reader, links } = page;
  const fields = [...schemesOf(reader.contract, entries)].map((scheme) =>
    describeScheme(scheme, reader.anchors.claim(`${anchor}-${anchorPart(scheme[0])}`), links),
  );
  const parts: Part[] = [{ kind: 'fields', fields }];
  return fields.length > 0 ? [{ title: say('Security schemes'), anchor, parts, entries: [] }] : [];
}

function entryLink(entry: Entry, { reader, links }: Describing): Html {
  const [{ title }, route] = [
    namingOf(reader.contract, entry),
    `${entry.httpMethod} ${entry.name}`,
  ];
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
  const { kind, summary = '', description = '' } = entry;
  const isCut = kind === 'operation' && isProse(summary) && !description.includes(summary.trim());
  const fullSummary = isCut ? summary : undefined;
  return {
    ...namingOf(contract, entry),
    badges: entry.badges.map((badge) => badge.name),
    intro: [
      ...prose(fullSummary, links),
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
function describeCallbacks(entry: Entry, page: Describing): Part[] {
  const { callback } = entry;
  const own = listEntries(page.reader.contract, 'event')
    .filter((event) => event.callback?.of === entry)
    .map((event) => entryLink(event, page));
  return [
    callback && `Sent to ${code(callback.expression)} after ${entryLink(callback.of, page)}.`,
    own.length > 0 && `Callbacks: ${own.join(', ')}`,
  ].flatMap((html) => (html ? note(html) : []));
}
