import { readFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';

/** A model-labelled query. */
export interface LabelledQuery {
  /** The index that its reader searches, such as `user-link-current` or `all`. */
  scope: string;
  kind: string;
  query: string;
  /** Any one of them is a right answer. */
  pages: string[];
}

/** Ranking may be tuned on the first set. The second only checks that the tuning is general. */
export type QuerySet = 'tuning' | 'heldOut';

export function readQueries(set: QuerySet): LabelledQuery[] {
  const csv = readFileSync(path.join(__dirname, 'searchQueries', `${set}.csv`), 'utf8');
  const { data } = Papa.parse<Record<keyof LabelledQuery, string>>(csv, {
    header: true,
    skipEmptyLines: true,
  });
  return data.map((row) => ({ ...row, pages: row.pages.trim().split(/\s+/) }));
}
