import { namesIn, partsOf, stem } from '../words';
import type { Index, Item } from './buildIndex';
import { fillers } from './english';
import { sum } from './matches';
import type { Term } from './readQuery';

/** A heading's stems without fillers or the number of a step. */
export function tellingStems(heading: string): string[] {
  const parts = namesIn(heading).flatMap(partsOf);
  return parts.filter((part) => !fillers.has(part) && !/^\d$/.test(part)).map(stem);
}

/** The share of the query's neighbouring words that stand together in the record too. */
export function adjacency({ vocabulary }: Index, { record }: Item, terms: Term[]): number {
  const stems = vocabulary
    .learn(`${record.title} ${record.text}`)
    .filter((root) => !fillers.has(root));
  const together = terms
    .slice(1)
    .filter((second, at) =>
      stems.some(
        (root, position) =>
          terms[at]?.has(root) &&
          [-1, 1, 2].some((step) => second.has(stems[position + step] ?? '')),
      ),
    );
  return together.length / Math.max(1, terms.length - 1);
}

/** 1 when the title says what the query says and no more, in whatever order or spelling. */
export function titleFit({ vocabulary }: Index, { record, page }: Item, terms: Term[]): number {
  const { kind, title, alias = '' } = record;
  const fitOf = (name: string): number => {
    const parts = tellingStems(name);
    const said = parts.filter((root) => terms.some((term) => term.has(root)));
    // A heading is read under its page's title, and need not repeat it.
    const stems = vocabulary.learn(kind === 'section' ? `${name} ${page.title}` : name);
    const asked = terms.map((term) => Math.max(0, ...stems.map((root) => term.get(root) ?? 0)));
    return ((said.length / (parts.length || 1)) * sum(asked)) / terms.length;
  };
  return Math.max(fitOf(kind === 'field' ? title.replace(/.*\./, '') : title), fitOf(alias));
}
