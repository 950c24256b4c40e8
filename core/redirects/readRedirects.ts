import { movedAnchor, withoutStar, type Redirects } from './movedAnchor';
import { InputError } from '../problems/InputError';

export interface Moves {
  /** As the client-redirects plugin takes them. */
  pages: { from: string; to: string }[];
  anchors: Redirects;
}

const ownAddress = /^(\/|(\/(?!\.\.?(\/|#|$))[^\s/#?*\\]+)+)(#[^\s#*]+\*?)?$/;

export const isOutside = (address: string): boolean => /^https?:\/\/\S+$/.test(address);
export const routeOf = (address: string): string => address.replace(/#.*/, '');

/** Checks redirects.ts and parts its pages from its anchors. */
export function readRedirects(redirects: Redirects): Moves {
  const entries = Object.entries(redirects);
  const anchors = Object.fromEntries(entries.filter(([from]) => from.includes('#')));
  for (const [from, to] of entries) {
    const fault = faultOfForm(from, to) ?? faultOfChain(from, to, redirects, anchors);
    if (fault) throw new InputError(`redirects.ts, '${from}': ${fault}`);
  }
  const pages = entries.filter(([from]) => !from.includes('#')).map(([from, to]) => ({ from, to }));
  return { pages, anchors };
}

function faultOfForm(from: string, to: string): string | undefined {
  const form = 'a path like /guides/page or /guides/page#anchor, with no final slash or query';
  if (!ownAddress.test(from)) return `the old address must be ${form}.`;
  if (!ownAddress.test(to) && !isOutside(to)) return `'${to}' must be a URL, or ${form}.`;
  if (to.endsWith('*') && !from.endsWith('*')) return `'${to}' ends in *, so the old address must.`;
  return withoutStar(from) === withoutStar(to) ? 'it leads to itself.' : undefined;
}

/** Refusing chains also rules out loops. */
function faultOfChain(
  from: string,
  to: string,
  redirects: Redirects,
  anchors: Redirects,
): string | undefined {
  const pageMovedTo = redirects[routeOf(from)];
  if (from.includes('#') && pageMovedTo) {
    return `its page has moved, and readers arrive with the anchor. Write it under ${routeOf(pageMovedTo)}.`;
  }
  const next = redirects[routeOf(to)] ?? movedAnchor(withoutStar(to), anchors);
  return next && `'${to}' is redirected too. Point straight at its new place, ${next}.`;
}
