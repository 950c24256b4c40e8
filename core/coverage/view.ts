import { namesOf, type Field } from './fields';
import type { Provider } from './provider';
import type { Coverage } from './summarise';

export const coverageThreshold = 2;

export const sortLabels = {
  name: 'Name, A to Z',
  'name-desc': 'Name, Z to A',
  coverage: 'Most coverage',
  'coverage-asc': 'Least coverage',
};

/** Every choice of the reader. Each key is a parameter of the URL. */
export interface View {
  q: string;
  /** A category's id, or "all". */
  category: string;
  min: number;
  require: Field[];
  /** "complete" leaves out the providers that are not known to have every required field. */
  show: 'all' | 'complete';
  compare: Provider[];
  sort: keyof typeof sortLabels;
  page: number;
}

export const defaultView: View = {
  q: '',
  category: 'all',
  min: coverageThreshold,
  require: [],
  show: 'all',
  compare: [],
  sort: 'name',
  page: 1,
};

/** `ignored` holds each value that means nothing here, as `key=value`. */
export function parseView(
  search: string,
  { providers, catalog }: Pick<Coverage, 'providers' | 'catalog'>,
): { view: View; ignored: string[] } {
  const parameters = new URLSearchParams(search);
  const ignored = new Set<string>();

  function all<T>(key: keyof View, read: (text: string) => T | undefined): T[] {
    const texts = parameters.getAll(key).flatMap((list) => list.split(','));
    const values = texts.flatMap((text) => {
      const value = text.trim() === '' ? undefined : read(text.trim());
      if (value === undefined && text.trim() !== '') ignored.add(`${key}=${text}`);
      return value === undefined ? [] : [value];
    });
    return [...new Set(values)];
  }

  function one<K extends keyof View>(key: K, read: (text: string) => View[K] | undefined): View[K] {
    const [first = defaultView[key], ...extra] = all(key, read);
    extra.forEach((value) => ignored.add(`${key}=${value}`));
    return first;
  }

  const view: View = {
    q: parameters.get('q') ?? '',
    category: one('category', (text) => named([{ id: 'all' }, ...catalog.categories])(text)?.id),
    min: one('min', (text) => (/^-?\d{1,9}$/.test(text) ? Math.max(0, Number(text)) : undefined)),
    require: all('require', named(catalog.fields)),
    show: one('show', among(['all', 'complete'])),
    compare: all('compare', (text) => providers.find(({ _id }) => _id === text)),
    sort: one('sort', among(Object.keys(sortLabels) as View['sort'][])),
    page: one('page', (text) => (/^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined)),
  };
  return { view, ignored: [...ignored] };
}

const sameLetters = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function named<T extends { id: string }>(items: T[]): (text: string) => T | undefined {
  return (text) => items.find((item) => namesOf(item).some((name) => sameLetters(name, text)));
}

function among<const T extends string>(values: T[]): (text: string) => T | undefined {
  return (text) => values.find((value) => sameLetters(value, text));
}

/** The query of a view, with its "?". Defaults are left out. */
export function toSearch(view: View): string {
  const written = {
    ...view,
    require: view.require.map(({ id }) => id),
    compare: view.compare.map(({ _id }) => _id),
  };
  const pairs = (Object.keys(defaultView) as (keyof View)[])
    .map((key): [string, string] => [key, String(written[key])])
    .filter(([key, text]) => text !== String(defaultView[key as keyof View]));
  const query = new URLSearchParams(pairs).toString().replaceAll('%2C', ',');
  return query && `?${query}`;
}

/** The list's choices as the matrix takes them. A name that found one ticked provider would hide the others. */
export function forMatrix(view: View): View {
  return { ...view, page: 1, ...(view.compare.length > 0 && { q: '', show: 'all' }) };
}

export function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}
