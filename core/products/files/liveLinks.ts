import path from 'node:path';
import { isFile } from '../../files/tree';
import type { Contract } from '../../openapi/contract/types';
import type { LinkResolver } from '../../openapi/reference/prose';
import { sourcePages } from '../../pages/files/sourcePages';
import { InputError } from '../../problems/InputError';
import { warnOnce } from '../../problems/warnOnce';
import type { Portal } from '../../settings/portal';
import { coveragePath, indexPath, mcpPath, simulatorPath } from '../addresses';
import { isUnder } from '../scope';

const isRelative = (href: string): boolean => !/^(#|\/\/|[a-z][a-z\d+.-]*:)/i.test(href);

const warned = new WeakSet<Contract>();

/**
 * A contract's relative links were often written for another site. One that leads nowhere on this
 * site is given the contract's `x-linkBase`, or else becomes empty, which leaves its text.
 */
export function liveLinks(contract: Contract, portal: Portal): LinkResolver {
  const base = contract.document['x-linkBase'];
  if (base !== undefined && base !== '/' && !/^https?:\/\/[^/]/.test(String(base))) {
    throw new InputError(
      `${contract.name} at #/x-linkBase: give an address such as https://www.example.com/, or "/".`,
    );
  }
  // A strict build names each broken link itself.
  if (base === '/' || (!base && portal.strictContracts)) return String;
  const known = new Map<string, boolean>();
  return (href) => {
    if (!isRelative(href)) return href;
    if (!known.has(href)) known.set(href, leadsHere(href, portal));
    if (known.get(href)) return href;
    if (base) return URL.canParse(href, base) ? new URL(href, base).href : '';
    if (!warned.has(contract)) {
      warnOnce(
        `${contract.name} links to ${href}, which this site does not have. Such links are shown as text. To keep them, give the address of their site as x-linkBase at the contract's root.`,
      );
    }
    warned.add(contract);
    return '';
  };
}

function leadsHere(href: string, portal: Portal): boolean {
  if (portal.isPreview) return false;
  const references = portal.products.flatMap(({ reference }) => Object.values(reference));
  const pages = sourcePages(portal).filter(({ listing }) => listing !== 'draft');
  const written = href.replace(/[?#].*/, '');
  const targets = references.map((from) => path.posix.resolve(from, '..', written));
  return targets.some(
    (target) =>
      ['/', indexPath, mcpPath, simulatorPath].includes(target) ||
      pages.some((page) => page.path === target) ||
      Object.hasOwn(portal.redirects, target) ||
      [coveragePath, '/openapi'].some((folder) => isUnder(target, folder)) ||
      (target.includes('__') && references.includes(path.posix.dirname(target))) ||
      isFile(path.join(portal.dir, 'static', target)),
  );
}
