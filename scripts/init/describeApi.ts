import { load } from 'cheerio';
import { kebab } from '../../core/openapi/contract/anchors';
import { objectsIn } from '../../core/openapi/contract/json';
import { listEntries, type Entry } from '../../core/openapi/contract/listEntries';
import type { Contract, Server } from '../../core/openapi/contract/types';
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

const longestSummary = 200;

export function describeApi(contracts: Contract[]): Api {
  const { info } = (contracts[0] as Contract).document;
  const has = (kind: Entry['kind']): boolean =>
    contracts.some((one) => listEntries(one, kind).length > 0);
  const title = info.title.replace(/\s+/g, ' ').trim() || 'API';
  const words = kebab(title.normalize('NFD').replace(/\p{M}/gu, '')).match(/[a-z][a-z\d]*/g);
  return {
    title,
    brand: title.replace(/^the (?=.* APIs?$)| (REST |HTTP )?APIs?$/gi, ''),
    slug: words?.slice(0, 6).join('-') ?? 'api',
    summary:
      firstSentence(info.summary ?? info.description) ??
      `Everything that you need to build with ${title}.`,
    hasOperations: has('operation'),
    hasEvents: has('event'),
    hosts: namedHosts(contracts.map(({ document }) => document)),
  };
}

function firstSentence(markdown: string | undefined): string | undefined {
  const $ = load(descriptionHtml(markdown, (href) => href));
  const sentences = $('p')
    .toArray()
    .map((paragraph) => /^.{20,}?[.!?](?= |$)/.exec($(paragraph).text().replace(/\s+/g, ' '))?.[0]);
  return sentences.find((sentence) => sentence && sentence.length <= longestSummary);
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
