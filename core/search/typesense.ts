import type { Marked } from './answer';
import { fillers } from './embedded/english';
import type { RecordKind } from './records';

/** What the site needs to search Typesense. The key is the search-only one. */
export interface TypesenseSettings {
  /** With no final slash. */
  url: string;
  collection: string;
  searchKey: string;
}

/** Milliseconds that a reader waits for Typesense. */
export const typesenseTimeout = 5000;

/** The page's title, the headings above a record, and its own title last. */
export const levels = [0, 1, 2, 3, 4, 5].map((level) => `hierarchy.lvl${level}` as const);

/** A record at one of its places, in the shape that the theme's search page reads. */
export interface TypesenseDocument {
  [level: `hierarchy.lvl${number}`]: string;
  id: string;
  url: string;
  content: string;
  type: RecordKind;
  language: string;
  docusaurus_tag: string;
  item_priority: number;
  path: string;
  own_path?: string;
  anchor: string;
  /** The last level again, wherever that is, so that it can weigh more than the others. */
  title: string;
  route?: string;
  /** The words inside its camelCase names, which Typesense does not split. */
  keywords: string;
  /** The same for each place of a repeated field, so that one of them is shown. */
  record: string;
  scopes: string[];
  product?: string;
  version_name: string;
  platforms?: string[];
  release: string;
}

const searched = {
  title: 8,
  route: 8,
  ...Object.fromEntries(levels.map((level) => [level, 3])),
  content: 2,
  keywords: 1,
};

/** The parameters that the dialog and the theme's search page share. */
export const searchParameters = {
  query_by: Object.keys(searched).join(),
  query_by_weights: Object.values(searched).join(),
  sort_by: '_text_match:desc,item_priority:desc',
  group_by: 'record',
  group_limit: 1,
};

/** What ends a word besides white space. */
export const tokenSeparators = '_-./:&;,=(){}[]"';

/**
 * A query as plain words. To Typesense, a dash at the start of any word excludes it, quotes make a
 * phrase, and a query with no word matches everything: so '' means that nothing should be asked.
 */
export function plainQuery(query: string): string {
  const spaced = [...query].map((sign) => (tokenSeparators.includes(sign) ? ' ' : sign));
  const words = spaced
    .join('')
    .split(/\s+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  // It wants every word in a record, and none has "how do I". The last word may be unfinished.
  return words
    .filter((word, at) => at === words.length - 1 || !fillers.has(word.toLowerCase()))
    .join(' ');
}

/** Text that Typesense marked, in pieces. A mark that falls inside an escape is dropped. */
export function splitMarks(text: string): Marked {
  const whole = text.replace(/&<mark>([a-z]+)<\/mark>([a-z]*);/g, '&$1$2;');
  return whole.split(/<\/?mark>/).map(unescapeText);
}

// Typesense copies stored text raw around its <mark> tags, and the theme's page injects the result
// as HTML. So text is stored escaped, as the DocSearch scraper does.

export function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function unescapeText(text: string): string {
  return text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}
