import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { displayPath } from '../../core/files/displayPath';
import {
  environmentChoice,
  serverSets,
  type SampleChoice,
} from '../../core/preferences/sampleChoices';
import { InputError } from '../../core/problems/InputError';
import type { RequestFile } from '../../core/run/runnable';
import type { Page, Rendered, TocItem } from './block';
import { SamplesContext, translate, type RenderedSamples } from './code/requests';
import { blocks } from './registry';
import type { BlockUse } from './remarkBlocks';

export interface StaticBlock {
  html: string;
  toc: TocItem[];
  model?: Rendered['model'];
  run?: RequestFile;
  /** By language: the HTML of each request sample, in the order of the page. */
  translations?: Record<string, string[]>;
  /** What the page's bar should offer for this block's sake. */
  choices?: SampleChoice[];
  /** For Docusaurus's check of links and anchors, which cannot see into static HTML. */
  anchors: string[];
  links: string[];
}

export async function renderBlock(
  { name, props, line }: BlockUse,
  page: Page,
): Promise<StaticBlock> {
  try {
    const block = blocks[name];
    if (!block) throw new InputError('there is no such block.');
    const { element, toc = [], model, simulated } = await block(props, page);
    const samples: RenderedSamples = { requests: [], runnables: [], servers: [] };
    const html = renderToStaticMarkup(createElement(SamplesContext, { value: samples }, element));
    // Text has its quotes escaped, so the patterns below match real attributes only.
    const valuesOf = (pattern: RegExp): string[] =>
      [...html.matchAll(pattern)].map(([, value = '']) => value.replaceAll('&amp;', '&'));
    const anchors = new Set(valuesOf(/ id="([^"]*)"/g));
    const links = valuesOf(/ href="((?:#|\/(?!\/))[^"]*)"/g).filter(
      (link) => !anchors.has(link.slice(1)),
    );
    // A contract that is not held to our rules may link to pages of another site.
    const isChecked = page.portal.strictContracts || !/^Contract|Reference$/.test(name);
    const run =
      samples.runnables.length > 0 ? { requests: samples.runnables, simulated } : undefined;
    return {
      html,
      toc,
      model,
      run,
      ...variantsOf(html, samples, page),
      anchors: [...anchors],
      links: isChecked ? [...new Set(links)] : [],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${displayPath(page.file)}:${line} <${name}>: ${error.message}`);
  }
}

function variantsOf(
  html: string,
  { requests, servers }: RenderedSamples,
  { portal: { sampleLanguages } }: Page,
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
