import { currentVersion, type PageScope } from '../products/scope';

export type RecordKind = 'page' | 'section' | 'operation' | 'event' | 'field' | 'value';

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
}

/** What a reader downloads: every page of one scope. */
export interface IndexFile {
  /** Tells one build from the next; see `releaseOf`. */
  release: string;
  /** The site's address with its base path, ending in a slash. */
  siteUrl: string;
  pages: IndexedPage[];
}

export const indexFolder = 'search-index';

/** Names a scope's index file, and its filter in Typesense. */
export function scopeName({ product, version }: PageScope): string {
  return product ? `${product}-${version}` : 'all';
}

/** The names of the scopes that find a page. */
export function scopesFinding(page: IndexedPage): string[] {
  const product = page.product ?? page.about;
  return [
    ...(product ? [scopeName({ product, version: page.version })] : []),
    ...(page.version === currentVersion ? ['all'] : []),
  ];
}

/** The hash of the bundler's runtime, which changes whenever any page does. */
export function releaseOf(markup: string): string {
  return /\/runtime~main\.(\w+)\.js/.exec(markup)?.[1] ?? '';
}
