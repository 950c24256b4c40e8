import { entryOfAnchor } from '../openapi/anchorWithin';
import { currentVersion, type PageScope } from '../products/scope';
import { covers } from '../products/shared';

export type RecordKind = 'page' | 'section' | 'operation' | 'event' | 'object' | 'field' | 'value';

/** Somewhere on a page that records stand. */
export interface Place {
  /** What the anchors of its records begin with. */
  prefix: string;
  /** The headings above it, without the page's title. */
  trail: string[];
}

/** One thing that a reader can find. A field that many entries repeat is one record. */
export interface SearchRecord {
  kind: RecordKind;
  /** A heading, or a field's dotted path. */
  title: string;
  text: string;
  /** Follows the prefix of each of its places. */
  anchor: string;
  /** Positions in the page's `places`. */
  places: number[];
  /** An operation's method and path. */
  route?: string;
  /** Its other name: an operation's id, or a page's label in the sidebar. */
  alias?: string;
  /** The lines of its samples that add a word to the page. */
  code?: string;
  /** The platforms whose tab shows it, when others hide it. */
  platforms?: string[];
}

export interface PageContent {
  title: string;
  places: Place[];
  records: SearchRecord[];
}

export interface IndexedPage extends PageContent, PageScope {
  /** Without the site's base path. */
  path: string;
  /** On a page of no product, the product whose search finds it all the same. */
  about?: string;
  /** By the name of a scope of another product, the addresses here that it uses too. */
  usedBy?: Record<string, string[]>;
  /** Set in the index of a scope that has this page through `usedBy`. */
  isShared?: boolean;
  /** On a reference, the anchors of the entries and objects that have a page under this one. */
  ownPages?: string[];
}

/** What a reader downloads: every page of one scope. */
export interface IndexFile {
  /** Tells one build from the next; see `releaseOf`. */
  release: string;
  /** The site's address with its base path, ending in a slash. */
  siteUrl: string;
  pages: IndexedPage[];
  /** The owner's groups of words that stand for one another. */
  synonyms?: string[][];
  /** In a large index, the file that holds the fields, which is fetched after the first answer. */
  rest?: string;
}

/** The records that `IndexFile.rest` holds, by the path of their page. */
export type RestFile = Record<string, SearchRecord[]>;

export const indexFolder = 'search-index';

/** The page that shows an anchor of an indexed page, if that is another. */
export function ownPathOf(
  { path, ownPages = [] }: IndexedPage,
  anchor: string,
): string | undefined {
  const entry = entryOfAnchor(anchor, ownPages);
  return entry && `${path.replace(/\/$/, '')}/${entry}`;
}

/** Names a scope's index file, and its filter in Typesense. */
export function scopeName({ product, version }: PageScope): string {
  return product ? `${product}-${version}` : 'all';
}

/** The names of the scopes that find an anchor of a page. With no anchor, any part of the page. */
export function scopesFinding(page: IndexedPage, anchor?: string): string[] {
  const users = Object.entries(page.usedBy ?? {})
    .filter(([, addresses]) => anchor === undefined || covers(addresses, page.path, anchor))
    .map(([scope]) => scope);
  return [...homeScopes(page), ...users];
}

/** The names of the scopes that hold all of a page. */
export function homeScopes(page: IndexedPage): string[] {
  const product = page.product ?? page.about;
  return [
    ...(product ? [scopeName({ product, version: page.version })] : []),
    ...(page.version === currentVersion ? ['all'] : []),
  ];
}

/** The pages that a scope finds, each with only the records that it finds. */
export function pagesInScope(pages: IndexedPage[], scope: string): IndexedPage[] {
  return pages.flatMap((page) => {
    if (homeScopes(page).includes(scope)) return page;
    const addresses = page.usedBy?.[scope];
    if (!addresses) return [];
    const records = page.records.flatMap((record) => {
      const places = record.places.filter((place) =>
        covers(addresses, page.path, (page.places[place]?.prefix ?? '') + record.anchor),
      );
      return places.length > 0 ? { ...record, places } : [];
    });
    return records.length > 0 ? { ...page, records, isShared: true } : [];
  });
}

/** The hash of the bundler's runtime, which changes whenever any page does. */
export function releaseOf(markup: string): string {
  return /\/runtime~main\.(\w+)\.js/.exec(markup)?.[1] ?? '';
}
