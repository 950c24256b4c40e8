import type { RecordKind } from '../records';
import { squash } from '../words';
import type { Index, Item } from './buildIndex';
import type { Query, Term } from './readQuery';

const boost = { title: 3, text: 1, code: 0.5, context: 0.7 };
const kindWeights: Record<RecordKind, number> = {
  page: 1.3,
  operation: 1.2,
  event: 1.1,
  section: 1,
  value: 0.8,
  field: 0.7,
};
const compoundWeight = 0.5;
const exactNameWeight = 3;

interface Match {
  score: number;
  /** False when only the headings above the record match. */
  isOwn: boolean;
}

/** The items that match, best first. */
export function rank(index: Index, query: Query, text: string): Item[] {
  const totals = new Map<number, Match & { terms: number }>();
  const add = (term: Term, count: number): void =>
    matchesOf(index, term).forEach(({ score, isOwn }, id) => {
      const total = totals.get(id) ?? { score: 0, isOwn, terms: 0 };
      totals.set(id, {
        score: total.score + score,
        isOwn: total.isOwn || isOwn,
        terms: total.terms + count,
      });
    });
  query.terms.forEach((term) => add(term, 1));
  query.compounds.forEach((root) => add(new Map([[root, compoundWeight]]), 0.5));

  const name = squash(text);
  return index.items
    .flatMap((item) => {
      const total = totals.get(item.id);
      if (!total?.isOwn) return [];
      const exact = item.names.includes(name) ? exactNameWeight : 1;
      return [{ item, score: total.score * total.terms * kindWeights[item.record.kind] * exact }];
    })
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/** A record scores by the best of a term's stems, so that many completions do not add up. */
function matchesOf({ engine }: Index, term: Term): Map<number, Match> {
  const matches = new Map<number, Match>();
  for (const [root, certainty] of term) {
    for (const { id, score, match } of engine.search(root, { boost })) {
      if (score * certainty <= (matches.get(id)?.score ?? 0)) continue;
      const isOwn = match[root]?.some((field) => field !== 'context') ?? false;
      matches.set(id, { score: score * certainty, isOwn });
    }
  }
  return matches;
}
