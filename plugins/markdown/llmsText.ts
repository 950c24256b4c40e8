import { contractFormats, contractPath, markdownPath } from '../../core/products/addresses';
import { brandAtStart } from '../../core/products/brand';
import { listContracts } from '../../core/products/files/publishedContracts';
import { pagesOf } from '../../core/products/navigation';
import { currentVersion, pathInVersion, type PageScope } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import { linkTarget } from './markdownStyle';

export interface ListedPage extends PageScope {
  path: string;
  title: string;
  description: string;
}

/** The llms.txt format: a title, a summary, then sections that are lists of links. */
export function llmsText(pages: ListedPage[], portal: Portal, siteUrl: string): string {
  const link = (title: string, path: string, note: string): string => {
    const address = linkTarget(siteUrl + path);
    const line = `- [${title.replace(/[[\]\\]/g, '\\$&')}](${address})${note && `: ${note}`}`;
    return line.replace(/\s+/g, ' ');
  };
  const linksTo = (listed: ListedPage[]): string[] =>
    listed.map(({ title, path, description }) => link(title, markdownPath(path), description));

  const sections = listContracts(portal).map(({ product, version }) => {
    const { name } = product;
    const label = version === currentVersion ? name : `${name} ${version} (older version)`;
    const own = pages.filter((page) => page.product === product.id && page.version === version);
    const downloads = contractFormats.map((format) =>
      link(
        `OpenAPI contract (${format.toUpperCase()})`,
        contractPath(product, version, format),
        `Every endpoint, event and schema of ${label} in one file.`,
      ),
    );
    const order = pagesOf(portal.navigation[product.id]).map(({ path }) =>
      version === currentVersion ? path : pathInVersion(product, version, path),
    );
    return [`## ${label}`, '', ...linksTo(inOrder(own, order)), ...downloads];
  });
  const general = linksTo(pages.filter(({ product }) => !product));
  if (general.length > 0) sections.push(['## General', '', ...general]);

  const names = new Intl.ListFormat('en-GB').format(portal.products.map(({ name }) => name));
  const summary = `> Guides and references for ${names}. Each page below is a complete Markdown copy; requests in them go to the Sandbox hosts.`;
  const blocks = sections.map((lines) => lines.join('\n'));
  return [`# ${brandAtStart(portal.brand)} docs`, summary, ...blocks].join('\n\n') + '\n';
}

/** The order of the sidebar. Pages that it does not list come last. */
function inOrder(pages: ListedPage[], order: string[]): ListedPage[] {
  const positionOf = ({ path }: ListedPage): number =>
    order.includes(path) ? order.indexOf(path) : order.length;
  return pages.toSorted((a, b) => positionOf(a) - positionOf(b));
}
