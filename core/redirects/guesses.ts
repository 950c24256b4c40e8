import { pagesOf } from '../products/navigation';
import type { PublicPortal } from '../settings/portal';

/** What `correctedPath` needs to know of a site. */
export function guessesFor(
  { products, navigation }: Pick<PublicPortal, 'products' | 'navigation'>,
  addresses: string[],
  baseUrl: string,
): [pages: string[], aliases: [string, string][]] {
  const withBase = (path: string): string => baseUrl.slice(0, -1) + path;
  const listed = Object.values(navigation)
    .flatMap(pagesOf)
    .map(({ path }) => withBase(path));
  const known = new Set(addresses.filter((address) => !address.endsWith('/404.html')));
  const pages = new Set([...listed.filter((address) => known.has(address)), ...known]);
  const aliases = products.flatMap(({ route, versionLabel }): [string, string][] =>
    versionLabel && !pages.has(withBase(`${route}/${versionLabel}`))
      ? [[withBase(`${route}/${versionLabel}`), withBase(route)]]
      : [],
  );
  return [[...pages].map(encodeURI), aliases];
}
