import { brandAtStart } from '../products/brand';
import { InputError } from '../problems/InputError';
import type { SiteConfig } from './siteConfig';

const token = /%([bB]rand|(?:hosts|links)\.[\w.]+)%/g;

/** Replaces %brand%, %Brand%, %links.NAME% and %hosts.ENVIRONMENT.NAME% with the site's values. */
export function fillTokens(
  text: string,
  site: SiteConfig,
  file: string,
  escape: (value: string) => string = (value) => value,
): string {
  return text.replace(token, (match, name: string) => {
    const values = tokenValues(site);
    const value = values[name];
    if (value === undefined) {
      throw new InputError(
        `${file}: ${match} is not a setting. Use ${Object.keys(values).join(', ')}.`,
      );
    }
    return escape(value);
  });
}

function tokenValues({ brand, links, hosts }: SiteConfig): Record<string, string> {
  const under = (prefix: string, values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [`${prefix}.${name}`, value]));
  return {
    brand,
    Brand: brandAtStart(brand),
    ...under('links', links),
    ...under('hosts.sandbox', hosts.sandbox),
    ...under('hosts.production', hosts.production),
  };
}
