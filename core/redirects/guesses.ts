import { coveragePath } from '../products/addresses';
import { pagesOf } from '../products/navigation';
import { pathInVersion } from '../products/scope';
import type { PublicPortal } from '../settings/portal';
import { digestOf, type Guesses } from './correctedPath';

/** What `correctedPath` needs to know of a site. */
export function guessesFor(
  { products, navigation, unlisted }: Pick<PublicPortal, 'products' | 'navigation' | 'unlisted'>,
  addresses: string[],
  baseUrl: string,
): Guesses {
  const withBase = (path: string): string => baseUrl.slice(0, -1) + path;
  const hidden = new Set(unlisted.map(withBase));
  const isUnlisted = (address: string): boolean =>
    hidden.has(address) || hidden.has(address.replace(/[^/]+$/, '*'));
  const frozen = products.flatMap((product) =>
    product.frozen.flatMap((version) =>
      [product.landing, ...pagesOf(navigation[product.id]).map(({ path }) => path)].map((path) =>
        pathInVersion(product, version, path),
      ),
    ),
  );
  const current = Object.values(navigation)
    .flatMap(pagesOf)
    .map(({ path }) => path);
  const listed = [...current, ...frozen].map(withBase);
  const known = new Set(addresses.filter((one) => !one.endsWith('/404.html') && !isUnlisted(one)));
  const pages = new Set([...listed.filter((address) => known.has(address)), ...known]);
  const aliases = products.flatMap(({ route, versionLabel }): [string, string][] =>
    versionLabel && !pages.has(withBase(`${route}/${versionLabel}`))
      ? [[withBase(`${route}/${versionLabel}`), withBase(route)]]
      : [],
  );
  return {
    pages: [...pages].map(encodeURI),
    aliases,
    catchAll: `${coveragePath}/detail`,
    unlisted: addresses.filter(isUnlisted).map((address) => digestOf(encodeURI(address))),
  };
}
