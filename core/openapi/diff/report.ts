import type { Entry } from '../contract/listEntries';
import { nameOf, type Change, type Place } from './diffContracts';
import { verdicts, type Verdict } from './difference';

export const noChanges = 'Nothing changed for a client.';

/** Past this many places a change gets one line, which names up to `mostEntries` for a schema. */
const mostPlaces = 5;
const mostEntries = 10;

const headings: Record<Verdict, string> = {
  breaking: 'Breaking changes',
  review: 'Changes to review',
  compatible: 'Compatible changes',
};

/** Our own words, a name from a contract, or an operation or event that may be a link. */
export type Piece = string | { code: string } | { label: string; entry?: Entry };

export interface Item {
  sentence: Piece[];
  /** Where the change shows. */
  lines: Piece[][];
  places: number;
}

export interface Section {
  title: string;
  /** The title with the number of changes. */
  heading: string;
  verdict: Verdict;
  items: Item[];
}

/** Breaking changes first. Every form of the list shows these, the page included. */
export function sectionsOf(changes: Change[]): Section[] {
  return verdicts
    .map((verdict) => {
      const items = changes.filter((change) => change.verdict === verdict).map(itemOf);
      const title = headings[verdict];
      return { title, heading: `${title} (${items.length})`, verdict, items };
    })
    .filter(({ verdict, items }) => verdict !== 'review' || items.length > 0);
}

function itemOf(change: Change): Item {
  const { text, schema, places } = change;
  const sentence = text.split('`').map((piece, index) => (index % 2 ? { code: piece } : piece));
  const inSchema = schema === undefined ? [] : ['In the schema ', { code: schema }];
  const lines =
    places.length > mostPlaces
      ? [[...inSchema, schema === undefined ? '' : ': ', ...listOfEntries(change)]]
      : places.map((place) => lineOf(place, change));
  return {
    sentence,
    lines: lines.length === 0 && schema !== undefined ? [inSchema] : lines,
    places: places.length,
  };
}

function lineOf(place: Place, { verdict }: Change): Piece[] {
  return [
    entryPiece(place),
    ...(place.part ? [`, ${place.part}`] : []),
    ...(place.path ? [': ', { code: place.path }] : []),
    ...(place.verdict === 'compatible' && verdict !== 'compatible' ? [' (compatible here)'] : []),
  ];
}

function listOfEntries({ places, schema }: Change): Piece[] {
  const all = [...new Map(places.map((place) => [place.entry, place])).values()];
  const shown = schema === undefined ? all : all.slice(0, mostEntries);
  return [
    ...shown.flatMap((place, index) => [index > 0 ? ', ' : '', entryPiece(place)]),
    all.length > shown.length ? ` and ${all.length - shown.length} more` : '',
  ];
}

function entryPiece({ entry, isGone }: Place): Piece {
  const label = `${entry.kind === 'event' ? 'Event ' : ''}${nameOf(entry)}`;
  return { label, entry: isGone ? undefined : entry };
}
