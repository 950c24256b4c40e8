import { navigation } from '../../navigation';
import { site } from '../../site.config';
import { contractFormats, contractPath, markdownPath } from '../../core/products/addresses';
import { brandAtStart } from '../../core/products/brand';
import { products, type ProductId } from '../../core/products/products';
import { currentVersion, versionRoute, type PageScope } from '../../core/products/scopeOfPath';
import type { PublishedContract } from '../../core/products/files/frozenVersions';
import { linkTarget } from './markdownStyle';

export interface ListedPage extends PageScope {
  route: string;
  title: string;
  description: string;
}

/** The llms.txt format: a title, a summary, then sections that are lists of links. */
export function llmsText(
  pages: ListedPage[],
  contracts: Omit<PublishedContract, 'file'>[],
  siteUrl: string,
): string {
  const link = (title: string, path: string, note: string): string => {
    const address = linkTarget(siteUrl + path);
    const line = `- [${title.replace(/[[\]\\]/g, '\\$&')}](${address})${note && `: ${note}`}`;
    return line.replace(/\s+/g, ' ');
  };
  const linksTo = (listed: ListedPage[]): string[] =>
    listed.map(({ title, route, description }) => link(title, markdownPath(route), description));

  const sections = contracts.map(({ product, version }) => {
    const { name } = products[product];
    const label = version === currentVersion ? name : `${name} ${version} (older version)`;
    const own = pages.filter((page) => page.product === product && page.version === version);
    const downloads = contractFormats.map((format) =>
      link(
        `OpenAPI contract (${format.toUpperCase()})`,
        contractPath(product, version, format),
        `Every endpoint, event and schema of ${label} in one file.`,
      ),
    );
    return [`## ${label}`, '', ...linksTo(inReadingOrder(own, product)), ...downloads];
  });
  const general = ['## General', '', ...linksTo(pages.filter(({ product }) => !product))];

  const names = Object.values(products).map(({ name }) => name);
  const summary = `> Guides and references for ${names.join(' and ')}. Each page below is a complete Markdown copy; requests in them go to the Sandbox hosts.`;
  const blocks = [...sections, general].map((lines) => lines.join('\n'));
  return [`# ${brandAtStart(site.brand)} docs`, summary, ...blocks].join('\n\n') + '\n';
}

/** The order of the sidebar. Pages that it does not list come last. */
function inReadingOrder(pages: ListedPage[], product: ProductId): ListedPage[] {
  const { guides, reference } = navigation[product];
  const paths = [...Object.values(guides), ...Object.values(reference)]
    .flat()
    .flatMap((entry) => [entry, ...(entry.pages ?? [])]);
  const places = new Map(paths.map(({ path }, place) => [path, place]));
  const placeOf = ({ route, version }: ListedPage): number => {
    const today = route.replace(versionRoute(product, version), products[product].docs.route);
    return places.get(today) ?? places.size;
  };
  return pages.toSorted((a, b) => placeOf(a) - placeOf(b));
}
