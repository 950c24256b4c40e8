import type { CollectionCreateSchema } from 'typesense';
import type { Product } from '../../core/products/products';
import {
  ownPathOf,
  scopesFinding,
  type IndexedPage,
  type IndexFile,
  type RecordKind,
  type SearchRecord,
} from '../../core/search/records';
import {
  escapeText,
  levels,
  tokenSeparators,
  type TypesenseDocument,
} from '../../core/search/typesense';
import { namesIn, partsOf } from '../../core/search/words';

/** Decides between hits that match equally well. */
const priorities: Record<RecordKind, number> = {
  page: 6,
  operation: 5,
  event: 4,
  section: 3,
  object: 3,
  value: 2,
  field: 1,
};

/** The DocSearch scraper's schema, which the theme expects, with the dialog's fields added. */
export function collectionSchema(name: string): CollectionCreateSchema {
  const text = (field: string, options = {}) =>
    ({ name: field, type: 'string', ...options }) as const;
  return {
    name,
    fields: [
      ...['url', 'type', 'language', 'docusaurus_tag', 'record'].map((field) =>
        text(field, { facet: true }),
      ),
      ...[...levels, 'hierarchy.lvl6', 'route'].map((field) => text(field, { optional: true })),
      ...['title', 'content', 'keywords'].map((field) => text(field)),
      { name: 'scopes', type: 'string[]', facet: true },
      { name: 'item_priority', type: 'int64' },
    ],
    default_sorting_field: 'item_priority',
    token_separators: [...tokenSeparators],
  };
}

/** One document for each place of each record. */
export function toDocuments(
  { pages, release, siteUrl }: IndexFile,
  products: Product[],
): TypesenseDocument[] {
  return pages.flatMap((page, pageNumber) =>
    page.records.flatMap((record, recordNumber) => {
      const id = `${pageNumber}x${recordNumber}`;
      const instance = products.find((product) => product.id === page.product)?.instance;
      const docusaurus_tag = instance ? `docs-${instance}-${page.version}` : 'default';
      const shared = { ...describe(page, record), docusaurus_tag, record: id, release };
      const places = record.places.flatMap((position) => page.places[position] ?? []);
      return places.map(({ prefix, trail }, placeNumber) => {
        const anchor = prefix + record.anchor;
        const below =
          record.kind === 'page' ? [] : [...trail.slice(2 - levels.length), record.title];
        const hierarchy = [page.title, ...below].map((title, level) => [
          levels[level],
          escapeText(title),
        ]);
        return {
          ...shared,
          ...Object.fromEntries(hierarchy),
          id: `${id}x${placeNumber}`,
          url: siteUrl + (ownPathOf(page, anchor) ?? page.path).slice(1) + (anchor && `#${anchor}`),
          anchor,
          own_path: ownPathOf(page, anchor),
          scopes: scopesFinding(page, anchor),
          // Of a repeated field's places, the first on the page wins a tie. A section wins one
          // with its tabs, which would change the reader's platform.
          item_priority:
            priorities[record.kind] * 2 + Number(placeNumber === 0 && !record.platforms),
        };
      });
    }),
  );
}

function describe(page: IndexedPage, record: SearchRecord): Partial<TypesenseDocument> {
  const { kind, title, text, code = '', route, alias = '', platforms } = record;
  const names = namesIn([title, text, code, route, alias].join(' '));
  const camelCased = new Set(names.filter((name) => /\p{Ll}\p{Lu}/u.test(name)));
  return {
    type: kind,
    title: escapeText(title),
    route: route && escapeText(route),
    content: escapeText(`${text} ${code}`.trim()),
    keywords: [alias, ...[...camelCased].flatMap(partsOf)].join(' ').trim(),
    platforms,
    path: page.path,
    product: page.product ?? undefined,
    version_name: page.version,
    language: 'en',
  };
}
