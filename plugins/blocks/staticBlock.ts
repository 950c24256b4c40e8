import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { hashOf } from '../../core/files/tree';
import { stringifyJson } from '../../core/openapi/contract/json';
import { requestsFile, translationFile } from '../../core/pages/blockFiles';
import {
  environmentChoice,
  serverSets,
  type SampleChoice,
} from '../../core/preferences/sampleChoices';
import type { RequestFile } from '../../core/run/runnable';
import type { Portal } from '../../core/settings/portal';
import type { Rendered, TocItem } from './block';
import { SamplesContext, translate, type RenderedSamples } from './code/requests';

export interface StaticBlock {
  /** Browsers keep a block's files for good, so this covers all of them. */
  id: string;
  html: string;
  toc: TocItem[];
  model?: Rendered['model'];
  entryList?: string;
  run?: RequestFile;
  /** By language: the HTML of each request sample, in the order of the page. */
  translations?: Record<string, string[]>;
  /** What the page's bar should offer for this block's sake. */
  choices?: SampleChoice[];
  /** For Docusaurus's check of links and anchors, which cannot see into static HTML. */
  anchors: string[];
  links: string[];
}

export function toStaticBlock(rendered: Rendered, portal: Portal): StaticBlock {
  const { element, toc = [], model, simulated, split } = rendered;
  const samples: RenderedSamples = { requests: [], runnables: [], servers: [] };
  const html = renderToStaticMarkup(createElement(SamplesContext, { value: samples }, element));
  // Text has its quotes escaped, so the patterns below match real attributes only.
  const valuesOf = (pattern: RegExp): string[] =>
    [...html.matchAll(pattern)].map(([, value = '']) => value.replaceAll('&amp;', '&'));
  const anchors = new Set([...valuesOf(/ id="([^"]*)"/g), ...(split?.movedAnchors ?? [])]);
  const links = valuesOf(/ href="((?:#|\/(?!\/))[^"]*)"/g).filter(
    (href) => !(href.startsWith('#') && anchors.has(href.slice(1))),
  );
  const run = samples.runnables.length > 0 ? { requests: samples.runnables, simulated } : undefined;
  const variants = variantsOf(html, samples, portal);
  return {
    id: hashOf(html + stringifyJson([variants, run])),
    html,
    toc,
    model,
    run,
    entryList: split?.entryList,
    ...variants,
    anchors: [...anchors],
    links: [...new Set(links)],
  };
}

function variantsOf(
  html: string,
  { requests, servers }: RenderedSamples,
  { sampleLanguages }: Portal,
): Pick<StaticBlock, 'translations' | 'choices'> {
  if (requests.length === 0)
    return html.includes('<span data-host="') ? { choices: [environmentChoice] } : {};
  const translations = sampleLanguages.map((language) => [
    language,
    requests.map((request) => translate(request, language)),
  ]);
  return {
    translations: Object.fromEntries(translations),
    choices: [...(sampleLanguages.length > 1 ? ['language' as const] : []), ...serverSets(servers)],
  };
}

/** What a page fetches for a block when the reader runs a request or chooses a language. */
export function filesOf({
  id,
  run,
  translations = {},
}: StaticBlock): [name: string, text: string][] {
  return [
    ...(run ? [[requestsFile(id), run] as const] : []),
    ...Object.entries(translations).map(
      ([language, all]) => [translationFile(id, language), all] as const,
    ),
  ].map(([name, data]) => [name, stringifyJson(data)]);
}
