import { gzipSync } from 'node:zlib';
import { readIndexFiles } from '../core/search/files/indexFiles';
import { buildIndex } from '../core/search/embedded/buildIndex';
import { searchIndex } from '../core/search/embedded/searchIndex';
import { median } from './report';
import { readQueries } from './searchQueries';

export interface SearchSpeed {
  /** A reader downloads the index of one scope. */
  scope: string;
  records: number;
  compressedBytes: number;
  /** Parsing and indexing, without the download: the median of five runs. */
  loadMs: number;
  /** From query to highlighted hits, over both query sets. */
  medianAnswerMs: number;
  slowestAnswerMs: number;
}

/** Times the dialog's own code in Node on each embedded index of a build, the largest first. */
export function measureSearchSpeed(buildDir: string): SearchSpeed[] {
  const queries = [...readQueries('tuning'), ...readQueries('heldOut')];
  const measured = [...readIndexFiles(buildDir)].map(([scope, json]) => {
    const load = (): ReturnType<typeof buildIndex> => buildIndex(JSON.parse(json).pages);
    const loads = Array.from({ length: 5 }, () => timed(load));
    const index = load();
    const answers = queries.map(({ query }) => timed(() => searchIndex(index, query)));
    return {
      scope,
      records: index.items.length,
      compressedBytes: gzipSync(json).length,
      loadMs: median(loads),
      medianAnswerMs: median(answers),
      slowestAnswerMs: Math.max(...answers),
    };
  });
  return measured.sort((a, b) => b.compressedBytes - a.compressedBytes);
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
