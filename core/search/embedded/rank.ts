import type { RecordKind } from '../records';
import { isOfObject } from '../withoutRepeats';
import { squash } from '../words';
import type { Index, Item } from './buildIndex';
import { matchesOf, pageAboutness, sum } from './matches';
import { namesFieldInEntry } from './places';
import type { Query } from './readQuery';
import { suitability, taskFit } from './taskFit';
import { adjacency, titleFit } from './wording';

const kindWeights: Record<RecordKind, number> = {
  page: 1.5,
  operation: 1.1,
  event: 1,
  section: 1,
  object: 0.7,
  value: 0.8,
  field: 0.7,
};
const weights = {
  compound: 0.4,
  exactName: 4,
  /** A reference defines a name; a guide mentions it. */
  definition: 1.3,
  /** Who types a sentence rarely wants one field, and who types a task wants its operation. */
  nameInProse: 0.7,
  nameInTask: 0.25,
  /** A product's own page is about the reader's case, and one that it shares may not be. */
  shared: 0.8,
  /** A field is better met where it is used than on its object's page. */
  ofObject: 0.7,
  adjacency: 0.6,
  /** The shares of its page's second and third record that the best one gains. */
  support: [0.5, 0.25],
};
/** How many of the best records are read again for their wording. */
const shortlist = 60;

export interface Ranked {
  item: Item;
  score: number;
  /** The query is one of its names. */
  isExact: boolean;
  /** For a query that is one name: 2 where it is defined, 1 where it is written, 0 for its words. */
  tier: number;
  /** The positions of the query's words that it matches. */
  words: number[];
}

/** The items that match any word of the query, best first. */
export function rank(index: Index, query: Query, text: string): Ranked[] {
  const byName = query.identifier ? matchesOf(index, new Map([[query.identifier, 1]])) : undefined;
  const byTerm = [
    ...query.terms.map((term) => matchesOf(index, term)),
    ...(byName ? [byName] : []),
  ].filter(({ size }) => size > 0);
  const byCompound = query.compounds.map((root) =>
    matchesOf(index, new Map([[root, weights.compound]])),
  );
  const found = [...byTerm, ...byCompound];
  const rarities = byTerm.map(({ size }) => Math.log(1 + index.items.length / size));
  const aboutness = pageAboutness(index, byTerm, rarities);
  const name = squash(text);
  const withOperations = new Set(
    index.items.flatMap(({ record, page }) => (record.route ? page : [])),
  );

  function weightOf({ record, page }: Item, isExact: boolean): number {
    const { kind } = record;
    const isName = kind === 'field' || kind === 'value' || kind === 'object';
    if (isExact)
      return (
        weights.exactName * (isName && page.path.includes('/reference/') ? weights.definition : 1)
      );
    const weight = 0.5 + (aboutness.get(page) ?? 0);
    if (kind === 'operation') return (weight * (1 + suitability(query, record))) / 2;
    if (!query.isProse) return weight;
    if (query.task && (kind === 'event' || (isName && withOperations.has(page))))
      return weight * weights.nameInTask;
    return weight * (isName ? weights.nameInProse : 1);
  }

  const ranked = index.items.flatMap((item) => {
    const matches = found.map((byId) => byId.get(item.id));
    if (!matches.some((match) => match?.isOwn)) return [];
    const isExact = item.names.includes(name) || namesFieldInEntry(item, query);
    const coverage = sum(rarities.filter((_, term) => matches[term])) / sum(rarities) || 1;
    const textScore = sum(matches.map((match) => match?.score ?? 0)) * coverage;
    const kindWeight =
      kindWeights[item.record.kind] * (isOfObject(item.page, item.record) ? weights.ofObject : 1);
    const score =
      textScore * kindWeight * weightOf(item, isExact) * (item.page.isShared ? weights.shared : 1);
    const holdsName = byName?.get(item.id)?.isOwn ?? false;
    const words = matches.flatMap((match, term) => (match ? term : []));
    return [
      { item, score, isExact, tier: byName ? Number(holdsName) + Number(isExact) : 0, words },
    ];
  });
  for (const one of ranked.sort(byScore).slice(0, shortlist)) {
    one.score *= 1 + weights.adjacency * adjacency(index, one.item, query.terms);
    if (!one.isExact) one.score *= 1 + titleFit(index, one.item, query.terms);
  }
  orderOperations(ranked.sort(byScore), query);
  addSupport(ranked.sort(byScore).slice(0, shortlist));
  return ranked.sort(byScore);
}

/**
 * Counting words finds the page, but hardly tells "Cancel an order" from "Cancel an order's item".
 * So a page's operations trade their scores, and the one that best does the task gets the highest.
 */
function orderOperations(ranked: Ranked[], { task, terms }: Query): void {
  if (!task) return;
  const all = ranked.filter(({ item, isExact }) => item.record.route && !isExact);
  for (const page of new Set(all.map(({ item }) => item.page))) {
    const operations = all.filter(({ item }) => item.page === page);
    const scores = operations.map(({ score }) => score);
    operations
      .map((one) => ({ one, fit: Math.log(one.score) + taskFit(task, terms, one.item.record) }))
      .sort((a, b) => b.fit - a.fit)
      .forEach(({ one }, at) => (one.score = scores[at] ?? 0));
  }
}

/** A page that answers in several places beats one that mentions the words once. */
function addSupport(ranked: Ranked[]): void {
  for (const page of new Set(ranked.map(({ item }) => item.page))) {
    const [best, ...others] = ranked.filter(({ item }) => item.page === page);
    if (!best || best.isExact) continue;
    const passages = others.filter(({ item }) => !['field', 'object'].includes(item.record.kind));
    best.score += sum(weights.support.map((share, at) => share * (passages[at]?.score ?? 0)));
  }
}

function byScore(a: Ranked, b: Ranked): number {
  return b.tier - a.tier || b.score - a.score;
}
