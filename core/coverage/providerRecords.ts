import { anchorOf } from './ids';
import type { Coverage } from './summarise';
import { scoreText } from './toMarkdown';
import type { IndexedPage, SearchRecord } from '../search/records';

/** An explorer's page with a record for every provider, though its HTML holds only the first. */
export function withProviders(
  page: IndexedPage,
  plugins: { name: string; content?: unknown }[],
): IndexedPage {
  const all = plugins.find(({ name }) => name === 'coverage')?.content as Coverage[] | undefined;
  const coverage = all?.find(({ path }) => path === page.path);
  if (!coverage) return page;
  const records = coverage.providers.map((provider): SearchRecord => ({
    kind: 'section',
    title: provider.name,
    text: [
      `Among ${coverage.catalog.fullPlural}`,
      `Fields supported: ${scoreText(provider, coverage.catalog)}`,
      provider.note,
    ]
      .filter(Boolean)
      .join('. '),
    anchor: anchorOf(provider),
    places: [page.places.length],
  }));
  return {
    ...page,
    places: [...page.places, { prefix: '', trail: [] }],
    records: [...page.records, ...records],
  };
}
