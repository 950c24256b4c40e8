import { readFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { previewPlacement } from '../../core/openapi/addresses';
import type { Contract } from '../../core/openapi/contract/types';
import { loadContract } from '../../core/openapi/files/loadContract';
import { element, text } from '../../core/pages/html';
import { placeEntries } from '../../core/products/files/referencePages';
import { neutralScope } from '../../core/products/scope';
import { buildIndex, type Index } from '../../core/search/embedded/buildIndex';
import { searchIndex } from '../../core/search/embedded/searchIndex';
import { extractRecords } from '../../core/search/extract/extractRecords';
import { withoutRepeats } from '../../core/search/withoutRepeats';
import { printTable, progress, verdict } from '../report';
import type { Bench } from '../types';

/** A model-labelled task. Ranking may be tuned on one set, and the other checks the tuning. */
interface Task {
  contract: string;
  set: 'tuning' | 'heldOut';
  query: string;
  /** Any one of these is right. They are joined by semicolons, and `{}` stands for any id. */
  operations: string;
}

export function readTasks(): Task[] {
  const csv = readFileSync(path.join(__dirname, 'tasks.csv'), 'utf8');
  return Papa.parse<Task>(csv, { header: true, skipEmptyLines: true }).data;
}

/** The index that a build makes of a contract's reference, split into pages. */
export function indexOf(contract: Contract): Index {
  const placement = { ...previewPlacement(contract), split: true };
  const entries = placeEntries(placement, '/', { baseUrl: '/' });
  const title = 'API reference';
  const article = element('article', [element('h1', [text(title)])]);
  const content = extractRecords({ title, description: '', article }, entries);
  const ownPages = entries.map(({ entry }) => entry.anchor);
  return buildIndex(
    withoutRepeats(content ? [{ ...content, ...neutralScope, path: '/', ownPages }] : []),
  );
}

/** The row of the first right operation, from 1, or 0 if none is listed. */
export function rowOf(index: Index, { query, operations }: Task): number {
  const routes = searchIndex(index, query).map(({ route = [] }) =>
    route.join('').replace(/\{.*?\}/g, '{}'),
  );
  return routes.findIndex((route) => operations.split(';').includes(route)) + 1;
}

/** Whether search finds an operation of a real contract from a task in plain words. */
export async function taskSearchReport({ contractsDir }: Bench): Promise<void> {
  if (!contractsDir) return progress('skipping the tasks: name their folder with --contracts');
  const tasks = readTasks();
  const outcomes: (Task & { row: number })[] = [];
  for (const name of new Set(tasks.map(({ contract }) => contract))) {
    progress(`searching ${name}`);
    const index = indexOf(await loadContract(path.join(contractsDir, name)));
    const own = tasks.filter(({ contract }) => contract === name);
    outcomes.push(...own.map((task) => ({ ...task, row: rowOf(index, task) })));
  }
  printTable(
    'Finding an operation from a task',
    ['Query set', 'Queries', 'First', 'In the top five', 'Target: 80% and 95%'],
    ['tuning', 'heldOut', 'all'].map((set) => {
      const rows = outcomes.filter((one) => [one.set, 'all'].includes(set)).map(({ row }) => row);
      const [first = 0, five = 0] = [1, 5].map(
        (worst) => (100 * rows.filter((row) => row > 0 && row <= worst).length) / rows.length,
      );
      const shares = [first, five].map((share) => `${share.toFixed(0)}%`);
      return [set, rows.length, ...shares, verdict(first >= 80 && five >= 95)];
    }),
  );
}
