import { load } from 'cheerio';
import { kebab } from '../../core/openapi/contract/anchors';
import { objectsIn } from '../../core/openapi/contract/json';
import { listEntries, type Entry } from '../../core/openapi/contract/listEntries';
import type { Contract, Server } from '../../core/openapi/contract/types';
import { listTags } from '../../core/openapi/reference/listTags';
import { descriptionHtml } from '../../core/openapi/reference/prose';
import type { SiteConfig } from '../../core/settings/siteConfig';

/** What a new portal takes from its contract. */
export interface Api {
  title: string;
  brand: string;
  slug: string;
  summary: string;
  hasOperations: boolean;
  hasEvents: boolean;
  hosts: SiteConfig['hosts'];
}

const [shortestSummary, longestSummary] = [20, 200];

export function describeApi(contracts: Contract[]): Api {
  const contract = contracts[0] as Contract;
  const { info } = contract.document;
  const has = (kind: Entry['kind']): boolean =>
    contracts.some((one) => listEntries(one, kind).length > 0);
  const title = titleOf(info.title);
  const words = kebab(title.normalize('NFD').replace(/\p{M}/gu, '')).match(/[a-z][a-z\d]*/g);
  return {
    title,
    brand: withoutApi(vendorOf(contract, title) ?? title),
    slug: words?.slice(0, 6).join('-') ?? 'api',
    summary: firstSentence(info.summary ?? info.description) ?? summaryFromGroups(contract, title),
    hasOperations: has('operation'),
    hasEvents: has('event'),
    hosts: namedHosts(contracts.map(({ document }) => document)),
  };
}

/** A contract is often titled as a document, and a portal is named after the API. */
const titleOf = (given: string): string =>
  given
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\bAPIs?)( (docs|documentation|reference|spec|specification))?\.?$/i, '') || 'API';

const withoutApi = (name: string): string =>
  name.replace(
    /^the (?=.* API)|('s|\s[-–:|])? (REST |HTTP |Web )?APIs?([ -]*(v|version )[\d.]+)?$/gi,
    '',
  );

/** The words of the title or the contact that spell a server's domain: "Acme" for api.acme.com. */
function vendorOf(
  { document: { info, servers = [] } }: Contract,
  title: string,
): string | undefined {
  const domains = servers.flatMap(
    ({ url }) =>
      /([a-z\d-]+)(\.com?)?\.[a-z]+(?=[:/]|$)/i.exec(
        url.replace(/^\w+:\/\/([^/]*).*/, '$1'),
      )?.[1] ?? [],
  );
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
  const names = domains.map(lettersOf).filter((name) => !/^(example|api|test)$/.test(name));
  return [title, info.contact?.name ?? '']
    .map((text) => text.split(/'s\b|[\s,:()]+/).filter(lettersOf))
    .flatMap((words) =>
      words.flatMap((_, at) => [1, 2, 3].map((count) => words.slice(at, at + count).join(' '))),
    )
    .find((run) => names.includes(lettersOf(run)));
}

/** Sentences that speak of the document, or send the reader elsewhere. */
const saysNothing = /:\/\/|^(this|these|please|see|for more|welcome)\b/i;

function firstSentence(markdown: string | undefined): string | undefined {
  const $ = load(descriptionHtml(markdown, (href) => href));
  const sentences = $('p')
    .toArray()
    .map(
      (paragraph) =>
        /^.+?(?<!\be\.g|\bi\.e|\bInc)[.!?](?= |$)/.exec(
          $(paragraph).text().replace(/\s+/g, ' '),
        )?.[0],
    );
  return sentences.find(
    (one = '') =>
      one.length > shortestSummary && one.length <= longestSummary && !saysNothing.test(one),
  );
}

function summaryFromGroups(contract: Contract, title: string): string {
  const things = listTags(contract, listEntries(contract, 'operation'))
    .filter(
      (group) => /^\p{Lu}\p{Ll}+( \p{Ll}+)?s$/u.test(group.title) && group.name !== 'Operations',
    )
    .sort((a, b) => b.own.length - a.own.length)
    .map((group) => group.title.toLowerCase());
  return things.length > 3
    ? `Work with ${things.slice(0, 3).join(', ')} and more.`
    : `Everything that you need to build with ${/ APIs?$/.test(title) ? title.replace(/^(the )?/i, 'the ') : title}.`;
}

/** A server with `x-host` takes its address from the settings, which start with the one it has. */
function namedHosts(document: unknown): SiteConfig['hosts'] {
  const hosts: Record<string, Record<string, string>> = {};
  for (const value of objectsIn(document)) {
    const { url, 'x-host': name, 'x-environment': environment } = value as Partial<Server>;
    if (url && name && environment) (hosts[environment] ??= {})[name] = url;
  }
  return Object.keys(hosts).length > 0 ? hosts : undefined;
}
