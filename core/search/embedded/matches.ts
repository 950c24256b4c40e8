import type { IndexedPage } from '../records';
import type { Index, Item } from './buildIndex';
import type { Term } from './readQuery';

const fieldWeights = { title: 2.7, text: 1, context: 1, code: 0.4 };

export interface Match {
  score: number;
  /** False when only the headings above the record match. */
  isOwn: boolean;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}

/** A record scores by the best of a term's stems, so that many completions do not add up. */
export function matchesOf({ engine }: Index, term: Term): Map<number, Match> {
  const matches = new Map<number, Match>();
  for (const [root, certainty] of term) {
    for (const { id, score, match } of engine.search(root, { boost: fieldWeights })) {
      const known = matches.get(id);
      matches.set(id, {
        score: Math.max(score * certainty, known?.score ?? 0),
        isOwn: known?.isOwn || (match[root] ?? []).some((field) => field !== 'context'),
      });
    }
  }
  return matches;
}

/** From 0 to 1, how much of each page deals with the query's words, the rare ones above all. */
export function pageAboutness(
  { items }: Index,
  byTerm: Map<number, Match>[],
  rarities: number[],
): Map<IndexedPage, number> {
  const aboutness = new Map<IndexedPage, number>();
  byTerm.forEach((matches, term) => {
    const counts = new Map<IndexedPage, number>();
    for (const [id, { isOwn }] of matches) {
      const { page, record } = items[id] as Item;
      if (isOwn && record.kind !== 'object')
        counts.set(page, (counts.get(page) ?? 0) + (record.kind === 'page' ? 2 : 1));
    }
    for (const [page, count] of counts) {
      const share = count / (count + Math.sqrt(page.records.length) / 2);
      aboutness.set(
        page,
        (aboutness.get(page) ?? 0) + (share * (rarities[term] ?? 0)) / sum(rarities),
      );
    }
  });
  return aboutness;
}
