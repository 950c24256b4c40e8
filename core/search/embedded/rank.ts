import type { RecordKind } from '../records';
import { isOfObject } from '../withoutRepeats';
import { squash } from '../words';
import type { Index, Item } from './buildIndex';
import { intentFit } from './intent';
import { matchesOf, pageAboutness, sum } from './matches';
import { namesFieldInEntry } from './places';
import type { Query } from './readQuery';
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
  /** Who types a task or a question rarely wants one field. */
  nameInProse: 0.7,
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
}

/** The items that match any word of the query, best first. */
export function rank(index: Index, query: Query, text: string): Ranked[] {
  const wanted = [...query.terms, ...(query.identifier ? [new Map([[query.identifier, 1]])] : [])];
  const byTerm = wanted.map((term) => matchesOf(index, term)).filter(({ size }) => size > 0);
  const byCompound = query.compounds.map((root) =>
    matchesOf(index, new Map([[root, weights.compound]])),
  );
  const found = [...byTerm, ...byCompound];
  const rarities = byTerm.map(({ size }) => Math.log(1 + index.items.length / size));
  const aboutness = pageAboutness(index, byTerm, rarities);
  const name = squash(text);

  function weightOf({ record: { kind }, page }: Item, isExact: boolean): number {
    const isName = kind === 'field' || kind === 'value' || kind === 'object';
    if (isExact)
      return (
        weights.exactName * (isName && page.path.includes('/reference/') ? weights.definition : 1)
      );
    return (0.5 + (aboutness.get(page) ?? 0)) * (isName && query.isProse ? weights.nameInProse : 1);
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
      textScore *
      kindWeight *
      weightOf(item, isExact) *
      (isExact ? 1 : intentFit(query.intent, item.record));
    return [{ item, score, isExact }];
  });
  for (const one of ranked.sort(byScore).slice(0, shortlist)) {
    one.score *= 1 + weights.adjacency * adjacency(index, one.item, query.terms);
    if (!one.isExact) one.score *= 1 + titleFit(index, one.item, query.terms);
  }
  addSupport(ranked.sort(byScore).slice(0, shortlist));
  return ranked.sort(byScore);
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
  return b.score - a.score;
}
