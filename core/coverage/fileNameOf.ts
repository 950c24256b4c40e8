import { fields, type Field } from './fields';
import type { View } from './view';

/** A download that lacks some fields or providers says so, as it could be taken for the whole list. */
export function fileNameOf({ category }: View, exported: Field[], lacksProviders: boolean): string {
  if (exported.length < fields.length) return `coverage-partial-${category}.csv`;
  return lacksProviders ? 'coverage-partial.csv' : 'coverage.csv';
}
