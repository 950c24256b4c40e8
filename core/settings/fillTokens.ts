import { InputError } from '../problems/InputError';
import { brandAtStart } from '../products/brand';
import { isPlainObject } from './isPlainObject';
import type { CheckedSite } from './siteConfig';

export type TokenValues = Pick<CheckedSite, 'brand' | 'links' | 'hosts'> &
  Partial<Pick<CheckedSite, 'names'>>;

const token = /%([bB]rand|(?:hosts|links|names)\.[\w.]+)%/g;

/** Replaces %brand%, %Brand%, %names.X%, %links.X% and %hosts.ENVIRONMENT.X% with the site's values. */
export function fillTokens(text: string, site: TokenValues, file: string): string {
  return text.replace(token, (match, name: string) => {
    const values = tokenValues(site);
    const value = values[name];
    if (value !== undefined) return value;
    throw new InputError(
      `${file}: ${match} is not a setting. Use ${Object.keys(values).join(', ')}.`,
    );
  });
}

/** A copy of some data with the tokens in all of its texts filled in. */
export function fillAllTokens<Data>(data: Data, site: TokenValues, file: string): Data {
  const fill = (value: unknown): unknown => {
    if (typeof value === 'string') return fillTokens(value, site, file);
    if (Array.isArray(value)) return value.map(fill);
    if (!isPlainObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner)]));
  };
  return fill(data) as Data;
}

function tokenValues({ brand, names = {}, links, hosts }: TokenValues): Record<string, string> {
  const under = (prefix: string, values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [`${prefix}.${name}`, value]));
  return {
    brand,
    Brand: brandAtStart(brand),
    ...under('names', names),
    ...under('links', links),
    ...under('hosts.sandbox', hosts.sandbox),
    ...under('hosts.production', hosts.production),
  };
}
