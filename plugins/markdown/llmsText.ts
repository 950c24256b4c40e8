import {
  contractFormats,
  contractPath,
  entryIndexPath,
  indexPath,
  markdownPath,
} from '../../core/products/addresses';
import { brandAtStart } from '../../core/products/brand';
import { hasEntries, type PublishedContract } from '../../core/products/files/publishedContracts';
import type { PlacedEntry, ReferencePage } from '../../core/products/files/referencePages';
import { pagesOf } from '../../core/products/navigation';
import { currentVersion, pathInVersion, type PageScope } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import { linkTarget } from './toMarkdown';

export interface ListedPage extends PageScope {
  path: string;
  title: string;
  description: string;
  reference?: ReferencePage;
}

function linkLine(title: string, url: string, note: string): string {
  const line = `- [${title.replace(/[[\]\\]/g, '\\$&')}](${linkTarget(url)})${note && `: ${note}`}`;
  return line.replace(/\s+/g, ' ');
}

/** A line for each operation or event of one reference. It is short, as every lookup reads it. */
export function entryIndexText(
  { title, reference }: ListedPage,
  all: PlacedEntry[],
  siteUrl: string,
): string {
  // The copy of a reference on one page lists its objects, and so do the entries that use them.
  const entries = all.filter(({ entry }) => reference?.isSplit || entry.kind !== 'object');
  const lines = entries.flatMap(({ entry, path, group }, index) => [
    ...(group === entries[index - 1]?.group ? [] : ['', `## ${group.replace(/\s+/g, ' ')}`, '']),
    linkLine(
      entry.title,
      siteUrl + markdownPath(path),
      entry.kind === 'operation' ? `${entry.method.toUpperCase()} ${entry.target}` : '',
    ),
  ]);
  return [
    `# ${title}`,
    '',
    `> Each file is complete in itself. The rest of the docs: ${siteUrl}${indexPath}`,
    ...lines,
    '',
  ].join('\n');
}

/** The llms.txt format: a title, a summary, then sections that are lists of links. */
export function llmsText(
  pages: ListedPage[],
  contracts: PublishedContract[],
  portal: Portal,
  siteUrl: string,
): string {
  const link = (title: string, path: string, note: string): string =>
    linkLine(title, siteUrl + path, note);
  const linksTo = (listed: ListedPage[]): string[] =>
    listed.flatMap(({ title, path, description, reference, version }) => [
      ...(reference?.entries().length
        ? [link(`${title}, one file for each entry`, entryIndexPath(path), '')]
        : []),
      link(title, markdownPath(path), version === currentVersion ? description : ''),
    ]);

  const sections = contracts.flatMap(({ product, version, contract }) => {
    const { name } = product;
    const label = version === currentVersion ? name : `${name} ${version} (older version)`;
    const own = pages.filter((page) => page.product === product.id && page.version === version);
    const downloads = (hasEntries(contract) ? contractFormats : []).map((format) =>
      link(
        `OpenAPI contract (${format.toUpperCase()})`,
        contractPath(product, version, format),
        '',
      ),
    );
    const order = pagesOf(portal.navigation[product.id]).map(({ path }) =>
      version === currentVersion ? path : pathInVersion(product, version, path),
    );
    const links = [...linksTo(inOrder(own, order)), ...downloads];
    return links.length > 0 ? [[`## ${label}`, '', ...links]] : [];
  });
  const general = linksTo(pages.filter(({ product }) => !product));
  if (general.length > 0) sections.push(['## General', '', ...general]);
  sections.push([
    '## Tools',
    '',
    link('Skill', '/skill.md', 'How to integrate, and how to try code on the simulator.'),
    link('Everything in one file', '/llms-full.txt', 'Large. Prefer the files above.'),
  ]);

  const names = new Intl.ListFormat('en-GB').format(portal.products.map(({ name }) => name));
  const summary = `> ${portal.isPreview ? 'The reference of one contract' : `Guides and references for ${names}`}. Each page below is a complete Markdown copy.`;
  const blocks = sections.map((lines) => lines.join('\n'));
  return [`# ${brandAtStart(portal.brand)} docs`, summary, ...blocks].join('\n\n') + '\n';
}

/** The order of the sidebar. Pages that it does not list come last. */
function inOrder(pages: ListedPage[], order: string[]): ListedPage[] {
  const positionOf = ({ path }: ListedPage): number =>
    order.includes(path) ? order.indexOf(path) : order.length;
  return pages.toSorted((a, b) => positionOf(a) - positionOf(b));
}
