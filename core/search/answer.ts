import type { PageScope } from '../products/scope';
import type { RecordKind } from './records';

/** Text in pieces, of which every second one matched. It is never HTML. */
export type Marked = string[];

export interface Hit extends PageScope {
  kind: RecordKind;
  /** Without the site's base path. */
  path: string;
  /** Where the hit is shown, if `path` is the overview of a split reference. */
  ownPath?: string;
  anchor: string;
  pageTitle: string;
  trail: string[];
  title: Marked;
  route?: Marked;
  snippet: Marked;
  platforms?: string[];
}

/** What either back end answers, best hit first. */
export interface Answer {
  hits: Hit[];
  /** The build that the hits come from. */
  release: string;
  /** Settles when more of the index has come, and it is worth asking again. */
  more?: Promise<void>;
}

export const mostHits = 20;
export const longestQuery = 200;

/** Where another product's heading matched, the reader's own product's of that name comes before it. */
export function ownFirst(hits: Hit[], product: string | null): Hit[] {
  const twinOf = ({ title, product: owner }: Hit): Hit | undefined =>
    product && owner !== product && title.length > 1
      ? hits.find((own) => own.product === product && own.title.join('') === title.join(''))
      : undefined;
  return [...new Set(hits.flatMap((hit) => [twinOf(hit) ?? hit, hit]))];
}

/** One group a page, in the order of each page's best hit. */
export function groupByPage(hits: Hit[]): [Hit, ...Hit[]][] {
  const groups = new Map<string, [Hit, ...Hit[]]>();
  for (const hit of hits) {
    const group = groups.get(hit.path);
    if (group) group.push(hit);
    else groups.set(hit.path, [hit]);
  }
  return [...groups.values()];
}
