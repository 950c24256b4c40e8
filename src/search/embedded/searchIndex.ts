import { longestQuery, mostHits, type Hit } from '../answer';
import type { Place } from '../records';
import type { Index, Item } from './buildIndex';
import { mark, snippetOf } from './highlight';
import { rank } from './rank';
import { readQuery, type Query } from './readQuery';

const mostPerPage = 5;

export function searchIndex(index: Index, typed: string): Hit[] {
  const text = typed.slice(0, longestQuery);
  const query = readQuery(text, index.vocabulary);
  const stems = new Set([...query.terms.flatMap((term) => [...term.keys()]), ...query.compounds]);
  const ranked = rank(index, query, text);
  // One long page must not crowd out the others, unless it is the only one.
  const limit = ranked.every(({ page }) => page === ranked[0]?.page) ? mostHits : mostPerPage;

  const hits: Hit[] = [];
  for (const item of ranked) {
    const { page, record } = item;
    const onPage = hits.filter(({ path }) => path === page.path);
    if (onPage.length === limit) continue;
    const { prefix, trail } = bestPlace(index, item, query);
    const anchor = prefix + record.anchor;
    if (onPage.some((hit) => hit.anchor === anchor)) continue;
    hits.push({
      kind: record.kind,
      product: page.product,
      version: page.version,
      path: page.path,
      anchor,
      pageTitle: page.title,
      trail,
      title: mark(record.title, stems),
      route: record.route ? mark(record.route, stems) : undefined,
      snippet: snippetOf([record.text, record.code ?? ''], stems),
      platforms: record.platforms,
    });
    if (hits.length === mostHits) break;
  }
  return hits;
}

/** Of the entries that repeat a field, the one that the query names; otherwise the first. */
function bestPlace({ vocabulary }: Index, { page, record }: Item, query: Query): Place {
  const own = new Set(vocabulary.learn(record.title));
  let best = { place: { prefix: '', trail: [] } as Place, fit: -Infinity };
  for (const place of record.places.flatMap((position) => page.places[position] ?? [])) {
    const stems = vocabulary.learn(place.trail.join(' '));
    const named = [
      ...query.terms.map((term) => [...term.keys()]),
      ...query.compounds.map((root) => [root]),
    ].filter((roots) => roots.some((root) => stems.includes(root) && !own.has(root))).length;
    // Between two headings that hold the same words of the query, the shorter is meant.
    const fit = named && named - stems.length / 100;
    if (fit > best.fit) best = { place, fit };
  }
  return best.place;
}
