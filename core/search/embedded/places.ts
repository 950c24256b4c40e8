import type { Place } from '../records';
import type { Index, Item } from './buildIndex';
import type { Query } from './readQuery';
import { tellingStems } from './wording';

function placesOf({ page, record }: Item): Place[] {
  return record.places.flatMap((position) => page.places[position] ?? []);
}

/** Of the entries that repeat a field, the one that the query names; otherwise the first. */
export function bestPlace({ vocabulary }: Index, item: Item, { terms }: Query): Place {
  const own = vocabulary.learn(item.record.title);
  const unexplained = terms.filter((term) => !own.some((root) => term.get(root) === 1));
  let best = { place: { prefix: '', trail: [] } as Place, fit: -Infinity };
  for (const place of placesOf(item)) {
    const stems = vocabulary.learn(place.trail.join(' '));
    const named = unexplained.reduce(
      (total, term) => total + Math.max(0, ...stems.map((root) => term.get(root) ?? 0)),
      0,
    );
    // Between two headings that hold the same words of the query, the shorter is meant.
    const fit = named && named - stems.length / 100;
    if (fit > best.fit) best = { place, fit };
  }
  return best.place;
}

/** True for "create task amount": the query is a field's name and the heading of its entry. */
export function namesFieldInEntry(item: Item, { terms }: Query): boolean {
  const { kind, title } = item.record;
  if (kind !== 'field' || terms.length < 3) return false;
  const isAsked = (root: string): boolean => terms.some((term) => term.get(root) === 1);
  const name = tellingStems(title.replace(/.*\./, ''));
  if (!name.every(isAsked)) return false;
  return placesOf(item).some(({ trail }) => {
    const entry = tellingStems(trail.at(-2) ?? '');
    if (entry.length < 2 || !entry.every(isAsked)) return false;
    const said = tellingStems(`${trail.join(' ')} ${title}`);
    // One word to spare, for "field" or a method.
    const spare = terms.filter((term) => !said.some((root) => term.has(root)));
    return spare.length <= 1 && name.some((root) => !entry.includes(root));
  });
}
