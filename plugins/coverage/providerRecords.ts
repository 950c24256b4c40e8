import { anchorOf } from '../../core/coverage/ids';
import type { Coverage } from '../../core/coverage/summarise';
import { scoreText } from '../../core/coverage/toMarkdown';
import { coveragePath } from '../../core/products/addresses';
import type { IndexedPage, SearchRecord } from '../../core/search/records';

/** The explorer's page with a record for every provider, though its HTML holds only the first. */
export function withProviders(
  page: IndexedPage,
  plugins: { name: string; content?: unknown }[],
): IndexedPage {
  const coverage = plugins.find(({ name }) => name === 'coverage')?.content as Coverage | undefined;
  if (page.path !== coveragePath || !coverage) return page;
  const records = coverage.providers.map((provider): SearchRecord => ({
    kind: 'section',
    title: provider.name,
    text: [scoreText(provider, coverage.catalog), provider.note].filter(Boolean).join('. '),
    anchor: anchorOf(provider),
    places: [page.places.length],
  }));
  return {
    ...page,
    places: [...page.places, { prefix: '', trail: [] }],
    records: [...page.records, ...records],
  };
}
