import { closest, distance } from 'fastest-levenshtein';
import { markdownPath } from '../../core/products/addresses';
import { isReferencePath } from '../../core/products/scope';
import { portal } from '../settings/portal';
import { correctionOf, guesses } from './guesses';

const mostSlips = 3;

/** The address that a missing one surely means. `path` is without the site's base path. */
export async function addressMeant(
  { pathname, search, hash }: Pick<Location, 'pathname' | 'search' | 'hash'>,
  path: string,
): Promise<string | undefined> {
  const corrected = correctionOf(pathname);
  if (corrected) return corrected + search + hash;
  // On a reference that is one page, an operation has a Markdown copy at this address but no page.
  const [, reference = '', anchor] = /^(.*)\/([^/.]+)\/?$/.exec(pathname) ?? [];
  if (!isReferencePath(portal.products, path) || !guesses().pages.includes(reference))
    return undefined;
  const { ok } = await fetch(markdownPath(`${reference}/${anchor}`), { method: 'HEAD' });
  return ok ? reference + search + (hash || `#${anchor}`) : undefined;
}

export function nearestPage(pathname: string): string | undefined {
  const wanted = pathname.slice(0, 200).toLowerCase().replace(/\/$/, '');
  const page = closest(wanted, guesses().pages);
  return distance(wanted, page) <= Math.min(mostSlips, wanted.length / 4) ? page : undefined;
}
