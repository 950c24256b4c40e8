import { longestQuery, mostHits, type Hit } from '../answer';
import { ownPathOf, type Place } from '../records';
import type { Index, Item } from './buildIndex';
import { correctQuery } from './correctQuery';
import { mark, snippetOf } from './highlight';
import { bestPlace } from './places';
import { rank, type Ranked } from './rank';
import { readQuery } from './readQuery';
import { tellingStems } from './wording';

/**
 * How many hits one page may have, so that it does not crowd out the others. Hits are shown by
 * page, so once another page has outranked it, more of them would jump ahead of that page.
 */
const mostPerPage = { exact: 10, leading: 5, outranked: 2 };

export function searchIndex(index: Index, typed: string): Hit[] {
  const text = correctQuery(typed.slice(0, longestQuery), index.vocabulary);
  const query = readQuery(text, index.vocabulary);
  const stems = new Set([
    ...query.terms.flatMap((term) => [...term.keys()]),
    ...query.compounds,
    ...tellingStems(text),
  ]);
  const ranked = rank(index, query, text);
  const isOnePage = ranked.every(({ item }) => item.page === ranked[0]?.item.page);

  const hits: Hit[] = [];
  const pages = new Set<string>();
  const shown = new Set<string>();
  for (const one of ranked) {
    const { item, isExact } = plainest(one, ranked);
    const { page, record } = item;
    const isLeading = [...pages.add(page.path)].at(-1) === page.path;
    const limit = mostPerPage[isExact ? 'exact' : isLeading ? 'leading' : 'outranked'];
    if (!isOnePage && hits.filter(({ path }) => path === page.path).length >= limit) continue;
    const place = bestPlace(index, item, query);
    // One schema used at several depths gives the same field under several paths.
    const meaning = record.text ? [record.title.replace(/.*\./, '') + record.text] : [];
    const keys = [`#${place.prefix}${record.anchor}`, ...meaning].map((key) => page.path + key);
    if (keys.some((key) => shown.has(key))) continue;
    keys.forEach((key) => shown.add(key));
    if (hits.push(toHit(item, place, stems)) === mostHits) break;
  }
  return hits;
}

/** A tab changes the reader's platform, so it is a hit only for a word that its section lacks. */
function plainest(tab: Ranked, ranked: Ranked[]): Ranked {
  const { page, record } = tab.item;
  if (!record.platforms) return tab;
  const section = ranked.find(
    ({ item, words }) =>
      item.page === page &&
      item.record.anchor === record.anchor &&
      !item.record.platforms &&
      tab.words.every((word) => words.includes(word)),
  );
  return section ?? tab;
}

function toHit({ page, record }: Item, { prefix, trail }: Place, stems: Set<string>): Hit {
  return {
    kind: record.kind,
    product: page.product,
    version: page.version,
    path: page.path,
    ownPath: ownPathOf(page, prefix + record.anchor),
    anchor: prefix + record.anchor,
    pageTitle: page.title,
    trail,
    title: mark(record.title, stems),
    route: record.route ? mark(record.route, stems) : undefined,
    snippet: snippetOf([record.text, record.code ?? ''], stems),
    platforms: record.platforms,
  };
}
