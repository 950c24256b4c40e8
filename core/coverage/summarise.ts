import { byCategory, type Catalog } from './fields';
import type { Explorer } from './lists';
import { hasData, supports, type Provider } from './provider';

export interface Summary {
  providerCount: number;
  /** Over the providers that have data. */
  averagePercent: number;
  /** How many providers support each field, in the order of the catalog's. */
  byField: number[];
  /** How many providers support at least one field of each category. */
  byCategory: Record<string, number>;
  /** The earliest and the latest `updatedAt`. */
  dates: [string, string] | null;
}

/** What the plugin hands to both coverage pages. Providers are in order of name. */
export interface Coverage extends Explorer {
  catalog: Catalog;
  providers: Provider[];
  summary: Summary;
  /** Each field's address in the reference, in the order of the catalog's. Empty for one without. */
  links: string[];
}

/** Providers that are coming soon count in no figure. */
export function summarise(providers: Provider[], catalog: Catalog): Summary {
  const { fields } = catalog;
  const real = providers.filter(({ isDummy }) => !isDummy);
  const withData = real.filter(hasData).length;
  const byField = fields.map((field) => real.filter((one) => supports(one, field)).length);
  const supported = byField.reduce((sum, count) => sum + count, 0);
  const counts = byCategory(catalog, fields).map((category) => [
    category.id,
    real.filter((one) => category.fields.some((field) => supports(one, field))).length,
  ]);
  const [first, ...later] = real.flatMap(({ updatedAt }) => updatedAt ?? []).sort();
  return {
    providerCount: real.length,
    averagePercent: withData && Math.round((supported * 100) / (withData * fields.length)),
    byField,
    byCategory: Object.fromEntries(counts),
    dates: first ? [first, later.at(-1) ?? first] : null,
  };
}
