import MiniSearch from 'minisearch';
import type { IndexedPage, SearchRecord } from '../records';
import { squash } from '../words';
import { Thesaurus } from './english';
import { Vocabulary } from './Vocabulary';

export interface Item {
  id: number;
  page: IndexedPage;
  record: SearchRecord;
  /** The squashed names that it answers to exactly. */
  names: string[];
}

export interface Index {
  items: Item[];
  engine: MiniSearch<Item>;
  vocabulary: Vocabulary;
}

const fields: Record<string, (item: Item) => string> = {
  title: ({ record: { title, route = '', alias = '' } }) => `${title} ${route} ${alias}`,
  text: ({ record }) => record.text,
  code: ({ record }) => record.code ?? '',
  /** What stands above it: the page, its address and the headings of all its places. */
  context: ({ page, record }) => {
    const headings = new Set(record.places.flatMap((place) => page.places[place]?.trail ?? []));
    return [page.title, page.path, ...headings].join(' ');
  },
};

/** Indexing in the browser is quick, and records are far smaller to download than their index. */
export function buildIndex(pages: IndexedPage[], synonyms: string[][] = []): Index {
  const vocabulary = new Vocabulary(new Thesaurus(synonyms));
  const engine = new MiniSearch<Item>({
    fields: Object.keys(fields),
    extractField: (item, field) => fields[field]?.(item) ?? item.id,
    tokenize: vocabulary.learn,
    processTerm: (term) => term,
    searchOptions: { tokenize: (term) => [term] },
  });
  const index = { items: [], engine, vocabulary };
  pages.forEach((page) => page.records.forEach((record) => addRecord(index, page, record)));
  return index;
}

export function addRecord({ items, engine }: Index, page: IndexedPage, record: SearchRecord): void {
  const item = { id: items.length, page, record, names: namesOf(record) };
  items.push(item);
  engine.add(item);
}

function namesOf({ kind, title, route = '', alias = '' }: SearchRecord): string[] {
  const steps = kind === 'field' ? title.split('.') : [title];
  const endings = steps.map((_, position) => steps.slice(position).join(''));
  const routes = [route, route.replace(/\{.*?\}/g, '')];
  const paths = routes.map((one) => one.replace(/^\S+/, ''));
  return [...endings, ...routes, ...paths, alias].map(squash).filter(Boolean);
}
