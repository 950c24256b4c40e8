import type { IndexedPage, IndexFile, RestFile, SearchRecord } from '../records';
import { addRecord, buildIndex, type Index } from './buildIndex';

export interface LoadedIndex {
  index: Index;
  release: string;
  /** Fetches and adds the second file of a large index, once. Unset when nothing is missing. */
  complete?: () => Promise<void>;
}

/** Milliseconds of work between two pauses, in which a browser can answer the reader. */
const slice = 25;

async function addInSlices(
  index: Index,
  records: (readonly [IndexedPage, SearchRecord])[],
): Promise<void> {
  let pauseAt = performance.now() + slice;
  for (const [page, record] of records) {
    addRecord(index, page, record);
    if (performance.now() < pauseAt) continue;
    await new Promise((resume) => setTimeout(resume));
    pauseAt = performance.now() + slice;
  }
}

/** `read` fetches a file of the index folder by its name. */
export async function loadIndex(
  scope: string,
  read: (name: string) => Promise<unknown>,
): Promise<LoadedIndex> {
  const { pages, release, rest, synonyms } = (await read(`${scope}.json`)) as IndexFile;
  const index = buildIndex([], synonyms);
  const pairs = (recordsOf: (page: IndexedPage) => SearchRecord[]): [IndexedPage, SearchRecord][] =>
    pages.flatMap((page) =>
      recordsOf(page).map((record): [IndexedPage, SearchRecord] => [page, record]),
    );
  await addInSlices(
    index,
    pairs(({ records }) => records),
  );

  const loaded: LoadedIndex = { index, release };
  let completing: Promise<void> | undefined;
  async function complete(name: string): Promise<void> {
    try {
      const others = (await read(name)) as RestFile;
      const recordsOf = ({ path }: IndexedPage): SearchRecord[] => others[path] ?? [];
      await addInSlices(index, pairs(recordsOf));
      pages.forEach((page) => (page.records = page.records.concat(recordsOf(page))));
      loaded.complete = undefined;
    } finally {
      completing = undefined;
    }
  }
  if (rest) loaded.complete = () => (completing ??= complete(rest));
  return loaded;
}
