import { categories, fields, type CategoryId } from './fields';
import { hasData, supports, type Provider } from './provider';

export interface Summary {
  providerCount: number;
  /** Over the providers that have data. */
  averagePercent: number;
  /** How many providers support each field, in the order of `fields`. */
  byField: number[];
  /** How many providers support at least one field of each category. */
  byCategory: Record<CategoryId, number>;
  /** The latest `updatedAt`. */
  date: string | null;
}

/** What the plugin hands to both coverage pages. Providers are in order of name. */
export interface Coverage {
  providers: Provider[];
  summary: Summary;
  /** Each field's address in the reference, in the order of `fields`. Empty for one without. */
  links: string[];
}

/** Providers that are coming soon count in no figure. */
export function summarise(providers: Provider[]): Summary {
  const real = providers.filter(({ isDummy }) => !isDummy);
  const withData = real.filter(hasData).length;
  const byField = fields.map((field) => real.filter((one) => supports(one, field)).length);
  const supported = byField.reduce((sum, count) => sum + count, 0);
  const byCategory = categories.map((category) => [
    category.id,
    real.filter((one) => category.fields.some((field) => supports(one, field))).length,
  ]);
  const dates = real.flatMap(({ updatedAt }) => updatedAt ?? []);
  return {
    providerCount: real.length,
    averagePercent: withData && Math.round((supported * 100) / (withData * fields.length)),
    byField,
    byCategory: Object.fromEntries(byCategory),
    date: dates.sort().at(-1) ?? null,
  };
}
