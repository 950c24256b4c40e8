import type { PageContent, Place, SearchRecord } from '../records';
import type { EntryModel } from '../../openapi/reference/model';
import { namesIn } from '../words';
import type { PageSource } from '../../pages/readPage';
import { Passages, tidy, type Passage } from './Passages';
import { readModel } from './readModel';
import { readProse } from './readProse';

/** Sample ids, tokens and signatures: nobody searches for them, and they do not compress. */
const opaque = /\b(?=[\da-f-]*\d)[\da-f-]{16,}\b|[\w+/=]{80,}/gi;

/**
 * The records of one built page, or undefined if it has no article with a title.
 * A split reference is indexed as one page with its `entries`, which share most of their fields.
 */
export function extractRecords(
  { article, sidebarLabel }: PageSource,
  entries: { group: string; entry: EntryModel }[] = [],
): PageContent | undefined {
  const collected = new Passages();
  readProse(article?.children ?? [], collected, {}, readModel);
  for (const { group, entry } of entries) {
    collected.standUnder(2, group);
    readModel({ parts: [], groups: [], appendix: [] }, collected, {}, [entry]);
  }
  const { page, all: passages } = collected;
  if (!page.title) return undefined;
  page.alias = sidebarLabel;

  const newLines = lineFilter(passages);
  const places = new Map<string, { position: number; place: Place }>();
  const records = new Map<string, SearchRecord>();
  for (const passage of passages) {
    const { kind, under, trail, route, alias, platforms } = passage;
    const prefix = passage.anchor.startsWith(under) ? under : '';
    const placeKey = [prefix, ...trail].join('\n');
    const { position } =
      places.get(placeKey) ??
      put(places, placeKey, { position: places.size, place: { prefix, trail } });

    const [anchor, text] = [passage.anchor.slice(prefix.length), tidy(passage.text)];
    const code = newLines(passage.code) || undefined;
    const key = [kind, passage.title, anchor, text, code, platforms].join('\n');
    const fresh = {
      kind,
      title: passage.title,
      text,
      anchor,
      places: [],
      route,
      alias,
      code,
      platforms,
    };
    (records.get(key) ?? put<SearchRecord>(records, key, fresh)).places.push(position);
  }
  return {
    title: page.title,
    places: [...places.values()].map(({ place }) => place),
    records: [...records.values()],
  };
}

function put<Value>(map: Map<string, Value>, key: string, value: Value): Value {
  map.set(key, value);
  return value;
}

/** Samples repeat the page and each other, so a line is kept only for a word that is new. */
function lineFilter(passages: Passage[]): (samples: string[]) => string {
  const prose = new Set(passages.flatMap(({ title, text, route = '' }) => [title, text, route]));
  const seenNames = new Set([...prose].flatMap(namesIn));
  const seenLines = new Set<string>();
  const addsWord = (line: string): boolean => {
    const before = seenNames.size;
    namesIn(line).forEach((name) => seenNames.add(name));
    return seenNames.size > before;
  };
  return (samples) =>
    samples
      .flatMap((sample) => sample.split('\n'))
      .filter((line) => !seenLines.has(line) && seenLines.add(line))
      .map((line) => tidy(line.replace(opaque, '…')))
      .filter(addsWord)
      .join(' ');
}
