import { load } from 'cheerio';
import { kebab } from '../../core/openapi/contract/anchors';
import { listEntries } from '../../core/openapi/contract/listEntries';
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

export function describeApi(contract: Contract): Api {
  const { info } = contract.document;
  const title = info.title.replace(/\s+/g, ' ').trim() || 'API';
  const words = kebab(title.normalize('NFD').replace(/\p{M}/gu, '')).match(/[a-z][a-z\d]*/g);
  return {
    title,
    brand: title.replace(/ (REST |HTTP )?APIs?$/i, ''),
    slug: words?.slice(0, 6).join('-') ?? 'api',
    summary:
      firstSentence(info.summary ?? info.description) ??
      `Everything that you need to build with ${title}.`,
    hasOperations: listEntries(contract, 'operation').length > 0,
    hasEvents: listEntries(contract, 'event').length > 0,
    hosts: namedHosts(contract.document),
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
  JSON.stringify(document, (_key, value: Partial<Server> | null) => {
    const { url, 'x-host': name, 'x-environment': environment } = value ?? {};
    if (url && name && environment) (hosts[environment] ??= {})[name] = url;
    return value;
  });
  return Object.keys(hosts).length > 0 ? hosts : undefined;
}
