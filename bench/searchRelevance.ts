import { readIndexFiles } from '../core/search/files/indexFiles';
import { groupByPage, ownFirst } from '../core/search/answer';
import { buildIndex } from '../core/search/embedded/buildIndex';
import { searchIndex } from '../core/search/embedded/searchIndex';
import { scopeName } from '../core/search/records';
import { readQueries, type LabelledQuery, type QuerySet } from './searchQueries';

export interface Relevance {
  queries: number;
  /** Queries left out because the build has none of their right pages. */
  skipped: number;
  /** The share of queries, from 0 to 1, whose first page is right. */
  first: number;
  /** A right page is among the first three pages. */
  topThree: number;
  /** Stricter: one of the first three rows of the dialog is on a right page. */
  topThreeRows: number;
  /** Every query whose first page is wrong. `rank` is 0 when no right page is listed. */
  misses: (LabelledQuery & { rank: number; found: string[] })[];
}

/** Runs both query sets through the dialog's own ranking, on a build's embedded index. */
export function measureSearchRelevance(buildDir: string): Record<QuerySet, Relevance> {
  const indexes = new Map(
    [...readIndexFiles(buildDir)].map(([scope, json]) => {
      const { pages, synonyms } = JSON.parse(json);
      return [scope, buildIndex(pages, synonyms)];
    }),
  );
  const measure = (set: QuerySet): Relevance => {
    const labelled = readQueries(set);
    const outcomes = labelled.flatMap((one) => {
      const index = indexes.get(one.scope);
      if (!index?.items.some(({ page }) => one.pages.includes(page.path))) return [];
      const own = index.items.find(({ page }) => scopeName(page) === one.scope)?.page.product;
      const groups = groupByPage(ownFirst(searchIndex(index, one.query), own ?? null));
      const found = groups.map(([{ path }]) => path);
      const rank = found.findIndex((path) => one.pages.includes(path)) + 1;
      const row = groups.flat().findIndex(({ path }) => one.pages.includes(path)) + 1;
      return [{ ...one, rank, row, found: found.slice(0, 3) }];
    });
    const share = (measured: 'rank' | 'row', worst: number): number =>
      outcomes.filter((outcome) => outcome[measured] > 0 && outcome[measured] <= worst).length /
      (outcomes.length || 1);
    return {
      queries: outcomes.length,
      skipped: labelled.length - outcomes.length,
      first: share('rank', 1),
      topThree: share('rank', 3),
      topThreeRows: share('row', 3),
      misses: outcomes.filter(({ rank }) => rank !== 1),
    };
  };
  return { tuning: measure('tuning'), heldOut: measure('heldOut') };
}
