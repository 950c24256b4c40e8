import { scopeName, type IndexedPage, type SearchRecord } from './records';

/** Whether a record is a field that stands on the pages of objects and nowhere else. */
export function isOfObject(page: IndexedPage, { places }: SearchRecord): boolean {
  return places.every((place) => /^object__.*--fields$/.test(page.places[place]?.prefix ?? ''));
}

/** A field is found where it is used. An object adds only the fields that no other page shows. */
export function withoutRepeats(pages: IndexedPage[]): IndexedPage[] {
  const keyOf = (page: IndexedPage, { title, text }: SearchRecord): string =>
    [scopeName(page), title.replace(/.*\./, ''), text].join('\n');
  const used = new Set(
    pages.flatMap((page) =>
      page.records
        .filter((record) => record.kind === 'field' && !isOfObject(page, record))
        .map((record) => keyOf(page, record)),
    ),
  );
  return pages.map((page) => ({
    ...page,
    records: page.records.filter((one) => !isOfObject(page, one) || !used.has(keyOf(page, one))),
  }));
}
