import { kB, printTable, verdict } from './report';
import { measureSearchRelevance } from './searchRelevance';
import { measureSearchSpeed } from './searchSpeed';
import type { Bench } from './types';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const ms = (time: number): string => `${time.toFixed(time < 10 ? 1 : 0)} ms`;

export async function searchReport({ portal }: Bench): Promise<void> {
  const sets = Object.entries(measureSearchRelevance(portal.build));
  printTable(
    'Search relevance',
    ['Query set', 'Queries', 'Right page first', 'In the top three', 'Held out: 90% and 98%'],
    sets.map(([name, { queries, first, topThree }]) => [
      name,
      queries,
      percent(first),
      percent(topThree),
      name === 'heldOut' ? verdict(first >= 0.9 && topThree >= 0.98) : '',
    ]),
  );
  printSearchSpeed('Search index', portal.build);
}

export function printSearchSpeed(title: string, buildDir: string): void {
  printTable(
    title,
    ['Scope', 'Records', 'Download', 'Indexing', 'Median answer', 'Slowest answer'],
    measureSearchSpeed(buildDir).map((one) => [
      one.scope,
      one.records,
      kB(one.compressedBytes),
      ms(one.loadMs),
      ms(one.medianAnswerMs),
      ms(one.slowestAnswerMs),
    ]),
  );
}
