import type { Field } from './fields';
import { fieldsThatAre, type Provider } from './provider';
import type { Coverage } from './summarise';
import type { View } from './view';

export interface Match {
  provider: Provider;
  /** The required fields that it is known to lack. */
  missing: Field[];
  /** The required fields that nobody has checked. */
  unknown: Field[];
}

/** Without letter case, accents or stray spaces: "cafe" finds "Café". */
export function foldName(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();
}

export const matchOf = (provider: Provider, { require }: View): Match => ({
  provider,
  missing: fieldsThatAre('no', provider, require),
  unknown: fieldsThatAre('unknown', provider, require),
});

export const isComplete = ({ provider, missing, unknown }: Match): boolean =>
  !provider.isDummy && missing.length + unknown.length === 0;

/** It may have every required field: none is known to be missing, but some are not known. */
export const isOpen = ({ provider, missing, unknown }: Match): boolean =>
  !provider.isDummy && missing.length === 0 && unknown.length > 0;

/**
 * Providers with every required field come first, then those that may have, and those coming soon last.
 * `providers` must be in order of name, which also settles ties.
 */
export function matchProviders(providers: Provider[], view: View): Match[] {
  const query = foldName(view.q);
  const matches = providers
    .filter(({ name }) => query === '' || foldName(name).includes(query))
    .map((provider) => matchOf(provider, view))
    .filter((match) => view.show === 'all' || view.require.length === 0 || isComplete(match));
  if (view.sort === 'name-desc') matches.reverse();

  const direction = { name: 0, 'name-desc': 0, coverage: -1, 'coverage-asc': 1 }[view.sort];
  const percent = ({ provider }: Match): number => provider.analysis.stats.percentFieldsSupported;
  const group = (match: Match): number =>
    match.provider.isDummy ? 3 : match.missing.length > 0 ? 2 : +isOpen(match);
  return matches.sort((a, b) => group(a) - group(b) || direction * (percent(a) - percent(b)));
}

/** The threshold counts every provider, so that comparing two does not hide what only one has. */
export function visibleFields(
  { category, min, require }: View,
  { catalog, summary }: Coverage,
): Field[] {
  return catalog.fields.filter(
    (field) =>
      (category === 'all' || field.category === category) &&
      ((summary.byField[field.index] ?? 0) >= min || require.includes(field)),
  );
}

export interface Page<T> {
  items: T[];
  number: number;
  count: number;
}

/** A page past the end gives the first. */
export function pageOf<T>(items: T[], wanted: number, size: number): Page<T> {
  const count = Math.max(1, Math.ceil(items.length / size));
  const number = wanted > count ? 1 : wanted;
  return { items: items.slice((number - 1) * size, number * size), number, count };
}
